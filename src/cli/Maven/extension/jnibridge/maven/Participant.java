package jnibridge.maven;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.maven.AbstractMavenLifecycleParticipant;
import org.apache.maven.MavenExecutionException;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.artifact.repository.ArtifactRepository;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.DefaultDependencyResolutionRequest;
import org.apache.maven.project.DependencyResolutionException;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.eclipse.aether.DefaultRepositorySystemSession;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.graph.DependencyNode;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;
import org.eclipse.aether.resolution.ArtifactResult;
import org.eclipse.aether.util.repository.SimpleResolutionErrorPolicy;

/** Once Maven has read its settings and the POM, has it download the POM's jars, and lists them beside the POM. */
public final class Participant extends AbstractMavenLifecycleParticipant {
    private static final Set<String> RUN_TIME_SCOPES = Set.of("compile", "runtime");

    // Set by Maven, as components.xml asks.
    private RepositorySystem system;
    private ProjectDependenciesResolver resolver;

    @Override
    public void afterProjectsRead(MavenSession maven) throws MavenExecutionException {
        MavenProject project = maven.getCurrentProject();
        RepositorySystemSession session = adapt(maven.getRepositorySession());
        boolean pinned = maven.getUserProperties().containsKey("jnibridge.pinned");
        if (project.getProperties().getProperty("jnibridge.central").equals("false")) {
            List<ArtifactRepository> others = new ArrayList<>(project.getRemoteArtifactRepositories());
            others.removeIf(Participant::standsForCentralAlone);
            project.setRemoteArtifactRepositories(others);
        }
        try {
            List<Artifact> jars = pinned ? fetch(project, session) : resolve(project, session);
            Report.jars(jars, project.getBasedir().toPath().resolve("jars.txt"));
        } catch (ArtifactResolutionException | DependencyResolutionException | IOException | RuntimeException error) {
            Failures.report(error);
            throw new MavenExecutionException("The jars could not be had", error);
        }
    }

    private static boolean standsForCentralAlone(ArtifactRepository repository) {
        List<ArtifactRepository> mirrored = repository.getMirroredRepositories();
        List<ArtifactRepository> originals = mirrored.isEmpty() ? List.of(repository) : mirrored;
        return originals.stream().allMatch(original -> original.getId().equals("central"));
    }

    private static RepositorySystemSession adapt(RepositorySystemSession original) {
        DefaultRepositorySystemSession session = new DefaultRepositorySystemSession(original);
        session.setTransferListener(new Transfers());
        session.setRepositoryListener(new PomWarnings());
        session.setLocalRepositoryManager(Confinement.of(original.getLocalRepositoryManager()));
        // A dependency's POM must not choose the hosts to ask, and an install from the lock would not know them.
        session.setIgnoreArtifactDescriptorRepositories(true);
        // Maven would otherwise repeat "not found" for a day without asking again.
        session.setResolutionErrorPolicy(new SimpleResolutionErrorPolicy(false, false));
        return session;
    }

    private List<Artifact> fetch(MavenProject project, RepositorySystemSession session)
            throws ArtifactResolutionException {
        List<ArtifactRequest> requests = new ArrayList<>();
        for (org.apache.maven.model.Dependency named : project.getDependencies()) {
            Artifact jar = RepositoryUtils.toDependency(named, session.getArtifactTypeRegistry()).getArtifact();
            requests.add(new ArtifactRequest(jar, project.getRemoteProjectRepositories(), "project"));
        }
        return system.resolveArtifacts(session, requests).stream().map(ArtifactResult::getArtifact).toList();
    }

    private List<Artifact> resolve(MavenProject project, RepositorySystemSession session)
            throws DependencyResolutionException {
        DefaultDependencyResolutionRequest request = new DefaultDependencyResolutionRequest(project, session);
        request.setResolutionFilter((node, parents) -> belongsOnClassPath(node));
        return resolver.resolve(request).getResolvedDependencies().stream().map(Dependency::getArtifact).toList();
    }

    private static boolean belongsOnClassPath(DependencyNode node) {
        if (node.getDependency() == null || !RUN_TIME_SCOPES.contains(node.getDependency().getScope())) {
            return false;
        }
        String extension = node.getArtifact().getExtension();
        if (!extension.equals("jar") && !extension.equals("pom")) {
            Report.warning(Report.name(node.getArtifact()) + " is left out, since it is no jar");
        }
        return extension.equals("jar");
    }
}
