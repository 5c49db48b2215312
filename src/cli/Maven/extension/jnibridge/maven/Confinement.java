package jnibridge.maven;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.regex.Pattern;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.metadata.Metadata;
import org.eclipse.aether.repository.LocalArtifactRequest;
import org.eclipse.aether.repository.LocalMetadataRequest;
import org.eclipse.aether.repository.LocalRepositoryManager;

/**
 * Keeps Maven's files within its local repository. Maven makes paths of the coordinates in any POM, and a version such
 * as `../../x` would lead outside. Every such path comes from the LocalRepositoryManager, so that is where to check.
 */
final class Confinement {
    /** A group's dots become slashes, so one that starts with a dot is an absolute path. */
    private static final Pattern WAY_OUT = Pattern.compile("^\\.|[/\\\\]");

    private Confinement() {
    }

    /** A proxy, because the interface gains methods from one version of Maven to the next. */
    static LocalRepositoryManager of(LocalRepositoryManager manager) {
        InvocationHandler handler = (proxy, method, arguments) -> {
            for (Object argument : arguments == null ? new Object[0] : arguments) {
                check(argument);
            }
            try {
                return method.invoke(manager, arguments);
            } catch (InvocationTargetException error) {
                throw error.getCause();
            }
        };
        Class<?>[] interfaces = {LocalRepositoryManager.class};
        return (LocalRepositoryManager) Proxy.newProxyInstance(interfaces[0].getClassLoader(), interfaces, handler);
    }

    private static void check(Object subject) {
        if (subject instanceof LocalArtifactRequest request) {
            check(request.getArtifact());
        } else if (subject instanceof LocalMetadataRequest request) {
            check(request.getMetadata());
        } else if (subject instanceof Artifact artifact) {
            checkParts(Report.name(artifact), artifact.getGroupId(), artifact.getArtifactId(), artifact.getVersion(),
                artifact.getClassifier(), artifact.getExtension());
        } else if (subject instanceof Metadata metadata) {
            checkParts(metadata.toString(), metadata.getGroupId(), metadata.getArtifactId(), metadata.getVersion());
        }
    }

    private static void checkParts(String name, String... parts) {
        for (String part : parts) {
            if (WAY_OUT.matcher(part).find()) {
                throw new IllegalArgumentException(name + " is refused, since \"" + part + "\" could lead to another folder");
            }
        }
    }
}
