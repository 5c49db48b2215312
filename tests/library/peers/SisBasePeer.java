import ch.systemsx.cisd.base.convert.NativeData;
import ch.systemsx.cisd.base.unix.Unix;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

class SisBasePeer {
    public static void main(String[] arguments) throws Exception {
        byte[] bytes = new byte[8];
        NativeData.copyIntToByte(new int[] {1, -2}, 0, bytes, 0, 2, NativeData.ByteOrder.BIG_ENDIAN);
        System.out.println(Arrays.toString(bytes));

        String file = Files.writeString(Path.of(arguments[0], "file"), "seven b").toString();
        Unix.setAccessMode(file, (short) 0640);
        Unix.Stat status = Unix.getFileInfo(file);
        System.out.println(status.getPermissions() + " " + status.getSize() + " " + Unix.tryGetUserNameForUid(0));
    }
}
