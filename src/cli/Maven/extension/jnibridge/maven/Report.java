package jnibridge.maven;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.aether.artifact.Artifact;

/** What Maven.php reads: events on standard output as they happen, and the jars in a file. */
final class Report {
    private static final Set<String> WARNINGS = ConcurrentHashMap.newKeySet();

    private Report() {
    }

    /** The kind is started, progressed or ended, for a transfer; or else warning or failure. */
    static void event(String kind, String text) {
        System.out.println("jnibridge: " + kind + " " + encode(text));
    }

    static void warning(String text) {
        if (WARNINGS.add(text)) {
            event("warning", text);
        }
    }

    /** A line for each: its name and its path, both percent-encoded. A URI has a path's own bytes in any locale. */
    static void jars(List<Artifact> jars, Path file) throws IOException {
        StringBuilder lines = new StringBuilder();
        for (Artifact jar : jars) {
            lines.append(encode(name(jar)) + " " + jar.getFile().toPath().toUri().getRawPath() + "\n");
        }
        Files.writeString(file, lines);
    }

    /** As composer.json would have it. */
    static String name(Artifact artifact) {
        return artifact.getGroupId() + ":" + artifact.getArtifactId() + ":" + artifact.getVersion()
            + (artifact.getClassifier().isEmpty() ? "" : ":" + artifact.getClassifier())
            + (artifact.getExtension().equals("jar") ? "" : "@" + artifact.getExtension());
    }

    private static String encode(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
    }
}
