package jnibridge.maven;

import java.util.List;
import java.util.StringJoiner;
import org.apache.maven.project.DependencyResolutionException;
import org.apache.maven.project.DependencyResolutionResult;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.graph.DependencyNode;
import org.eclipse.aether.resolution.ArtifactResolutionException;
import org.eclipse.aether.resolution.ArtifactResult;
import org.eclipse.aether.util.graph.visitor.PathRecordingDependencyVisitor;

/** Reports why the resolver failed, artifact by artifact. Maven's own message names only the first cause. */
final class Failures {
    private Failures() {
    }

    static void report(Exception error) {
        if (error instanceof DependencyResolutionException failure) {
            report(failure.getResult());
        } else if (error instanceof ArtifactResolutionException failure) {
            for (ArtifactResult result : failure.getResults()) {
                if (!result.isResolved()) {
                    report(Report.name(result.getRequest().getArtifact()), result.getExceptions());
                }
            }
        } else {
            Report.event("failure", describe(error));
        }
    }

    private static void report(DependencyResolutionResult result) {
        if (!result.getCollectionErrors().isEmpty()) {
            report("the dependencies", result.getCollectionErrors());
            return;
        }
        for (Dependency dependency : result.getUnresolvedDependencies()) {
            Artifact jar = dependency.getArtifact();
            String subject = Report.name(jar) + neededBy(jar, result.getDependencyGraph());
            report(subject, result.getResolutionErrors(dependency));
        }
    }

    private static void report(String subject, List<Exception> errors) {
        StringJoiner text = new StringJoiner("\n  ").add("cannot get " + subject);
        errors.forEach(error -> text.add(describe(error)));
        Report.event("failure", text.toString());
    }

    /** Names the artifacts between the project and this one, which are those that could exclude it. */
    private static String neededBy(Artifact jar, DependencyNode graph) {
        PathRecordingDependencyVisitor search =
            new PathRecordingDependencyVisitor((node, parents) -> jar.equals(node.getArtifact()));
        graph.accept(search);
        StringJoiner names = new StringJoiner(" > ", ", needed by ", "").setEmptyValue("");
        for (List<DependencyNode> path : search.getPaths()) {
            path.subList(1, path.size() - 1).forEach(node -> names.add(Report.name(node.getArtifact())));
        }
        return names.toString();
    }

    /** The messages of an exception and its causes, without those that only repeat. */
    static String describe(Throwable error) {
        StringJoiner text = new StringJoiner(": ");
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            String message = cause.getMessage() == null ? cause.toString() : cause.getMessage().strip();
            if (!text.toString().contains(message)) {
                text.add(message);
            }
        }
        return text.toString();
    }
}
