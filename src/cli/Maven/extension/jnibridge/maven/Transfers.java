package jnibridge.maven;

import org.eclipse.aether.transfer.AbstractTransferListener;
import org.eclipse.aether.transfer.ChecksumFailureException;
import org.eclipse.aether.transfer.TransferCancelledException;
import org.eclipse.aether.transfer.TransferEvent;

/** Reports downloads, and cancels one that contradicts its repository's checksum before it reaches Maven's cache. */
final class Transfers extends AbstractTransferListener {
    @Override
    public void transferInitiated(TransferEvent event) {
        Report.event("started", fileName(event));
    }

    @Override
    public void transferProgressed(TransferEvent event) {
        Report.event("progressed", fileName(event) + " " + event.getTransferredBytes() / 1000 + " kB");
    }

    @Override
    public void transferSucceeded(TransferEvent event) {
        Report.event("ended", fileName(event));
    }

    @Override
    public void transferFailed(TransferEvent event) {
        Report.event("ended", fileName(event));
    }

    /** This is also called if the repository has no checksum, and then none is expected. */
    @Override
    public void transferCorrupted(TransferEvent event) throws TransferCancelledException {
        if (event.getException() instanceof ChecksumFailureException failure
                && failure.getExpected() != null && !failure.getExpected().isEmpty()) {
            throw new TransferCancelledException(
                "its checksum is " + failure.getActual() + ", but the repository gives " + failure.getExpected());
        }
    }

    private static String fileName(TransferEvent event) {
        String path = event.getResource().getResourceName();
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
