import hdf.hdf5lib.H5;
import hdf.hdf5lib.HDF5Constants;
import hdf.hdf5lib.callbacks.H5L_iterate_t;
import java.util.Arrays;

class Hdf5Peer {
    public static void main(String[] arguments) throws Exception {
        long type = HDF5Constants.H5T_NATIVE_INT;
        long file = H5.H5Fcreate(arguments[0] + "/a.h5", HDF5Constants.H5F_ACC_TRUNC, 0, 0);
        long space = H5.H5Screate_simple(1, new long[] {3}, null);
        long dataset = 0;
        for (String name : new String[] {"primes", "copy"}) {
            dataset = H5.H5Dcreate(file, name, type, space, 0, 0, 0);
            H5.H5Dwrite_int(dataset, type, 0, 0, 0, new int[] {2, 3, 5}, true);
        }
        int[] numbers = new int[3];
        H5.H5Dread_int(dataset, type, 0, 0, 0, numbers, false);
        System.out.println(Arrays.toString(numbers));

        H5.H5Literate(file, 0, 0, 0, (group, name, info, data) -> {
            System.out.println(name + " " + info.type);
            return 0;
        }, new H5L_iterate_t() {});
        try {
            H5.H5Dopen(file, "missing", 0);
        } catch (Exception error) {
            System.out.println(error.getClass().getName());
        }
    }
}
