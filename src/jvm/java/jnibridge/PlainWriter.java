package jnibridge;

/** Writes a container for a plain copy, in which a map's keys are plain too. */
final class PlainWriter extends BulkWriter {
    PlainWriter(Object container) {
        super(container);
    }

    @Override
    String keyText(Object key) {
        return Plain.text(key);
    }
}
