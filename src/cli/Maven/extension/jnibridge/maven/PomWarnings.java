package jnibridge.maven;

import org.eclipse.aether.AbstractRepositoryListener;
import org.eclipse.aether.RepositoryEvent;
import org.eclipse.aether.transfer.MetadataNotFoundException;

/** Reports what Maven passes over, though the class path may be the worse for it. */
final class PomWarnings extends AbstractRepositoryListener {
    @Override
    public void artifactDescriptorMissing(RepositoryEvent event) {
        Report.warning(Report.name(event.getArtifact()) + " has no POM, so its dependencies are unknown");
    }

    @Override
    public void artifactDescriptorInvalid(RepositoryEvent event) {
        Report.warning(Report.name(event.getArtifact()) + " has an invalid POM, so its dependencies are unknown: "
            + Failures.describe(event.getException()));
    }

    /** A list of versions that cannot be had leaves a range or a snapshot to what is cached. */
    @Override
    public void metadataResolved(RepositoryEvent event) {
        Exception error = event.getException();
        if (error != null && !(error instanceof MetadataNotFoundException)) {
            Report.warning(Failures.describe(error));
        }
    }
}
