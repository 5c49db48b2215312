import net.rubygrapefruit.platform.internal.*;
import net.rubygrapefruit.platform.internal.jni.*;

class NativePlatformPeer {
    public static void main(String[] arguments) throws Exception {
        net.rubygrapefruit.platform.Native.init(null);
        FunctionResult result = new FunctionResult();
        PosixFileFunctions.symlink(arguments[0] + "/link", "target", result);
        System.out.println(PosixFileFunctions.readlink(arguments[0] + "/link", result));
        DirList list = new DirList();
        PosixFileFunctions.readdir(arguments[0], false, list, result);
        System.out.println(list.files.get(0).getName());
        PosixFileFunctions.chmod(arguments[0] + "/missing", 0600, result);
        System.out.println(result.getMessage().replaceAll(" \\(errno (\\d+).*", " $1"));

        MutableSystemInfo system = new MutableSystemInfo();
        NativeLibraryFunctions.getSystemInfo(system, new FunctionResult());
        System.out.println(system.osName);
    }
}
