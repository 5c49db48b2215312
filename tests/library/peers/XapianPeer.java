import org.xapian.*;

class XapianPeer {
    public static void main(String[] arguments) throws Exception {
        WritableDatabase database = new WritableDatabase("", Xapian.DB_BACKEND_INMEMORY);
        Stem stem = new Stem("english");
        for (String word : new String[] {"bridges", "running", "bridged"}) {
            Document document = new Document();
            document.setData(word);
            document.addTerm(stem.apply(word));
            database.addDocument(document);
        }
        Enquire enquire = new Enquire(database);
        enquire.setQuery(new Query("bridg"));
        MSet matches = enquire.getMSet(0, 10);
        for (int i = 0; i < matches.size(); i++) {
            System.out.println(matches.getDocument(i).getData());
        }

        try {
            new Stem("klingon");
        } catch (Exception error) {
            System.out.println(error);
        }

        StemImplementation initial = new StemImplementation() {
            @Override
            public String apply(String word) {
                return word.substring(0, 1);
            }
        };
        System.out.println(new Stem(initial).apply("word"));
    }
}
