import com.sleepycat.db.*;
import java.util.Arrays;

class BerkeleyPeer {
    public static void main(String[] arguments) throws Exception {
        DatabaseConfig config = new DatabaseConfig();
        config.setType(DatabaseType.BTREE);
        config.setAllowCreate(true);
        config.setBtreeComparator((left, right) -> Arrays.compare((byte[]) right, (byte[]) left));
        Database database = new Database(arguments[0] + "/a.db", null, config);
        for (String fruit : new String[] {"apple", "cherry", "banana"}) {
            database.put(null, new DatabaseEntry(fruit.getBytes()), new DatabaseEntry(fruit.toUpperCase().getBytes()));
        }
        Cursor cursor = database.openCursor(null, null);
        DatabaseEntry key = new DatabaseEntry();
        DatabaseEntry value = new DatabaseEntry();
        while (cursor.getNext(key, value, null) == OperationStatus.SUCCESS) {
            System.out.println(new String(key.getData(), 0, key.getSize()) + "="
                    + new String(value.getData(), 0, value.getSize()));
        }
        cursor.close();
        database.close();

        try {
            new Database(arguments[0] + "/b.db", null, null);
        } catch (Exception error) {
            System.out.println(error);
        }
    }
}
