/** Plain Java that runs once in each frame. The text of each result goes into a digest. */
public interface Program {
    Object next(int frame) throws Exception;

    /** What the program sees of the choices that Java leaves open, such as hash order. Only plain Java may differ in it. */
    default Object leftOpen(int frame) throws Exception {
        return "";
    }
}
