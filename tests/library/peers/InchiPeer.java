import net.sf.jniinchi.JniInchiWrapper;

class InchiPeer {
    public static void main(String[] arguments) throws Exception {
        System.out.println(JniInchiWrapper.getInchiKey("InChI=1S/C2H6O/c1-2-3/h3H,2H2,1H3").getKey());
    }
}
