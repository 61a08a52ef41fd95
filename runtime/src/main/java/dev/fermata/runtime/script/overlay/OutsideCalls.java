package dev.fermata.runtime.script.overlay;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.objectweb.asm.tree.MethodInsnNode;

/** The list of the JDK's calls that reach files, processes or the network. */
final class OutsideCalls {
    /** What a call does with one of the files that it is given. */
    enum Use {
        READ,
        LIST,
        WRITE
    }

    /** Each pattern matches {@code owner.name(descriptor)}. The uses go with the call's files in their order. */
    private record FileCall(Pattern calls, List<Use> uses) {
        FileCall(String calls, Use... uses) {
            this(Pattern.compile("(" + calls + ").*"), List.of(uses));
        }
    }

    private static final String FILE_FIRST = "\\(Ljava/(lang/String|io/File);";

    private static final List<FileCall> FILE_CALLS = List.of(
            new FileCall(
                    "java/io/(FileOutputStream|FileWriter|PrintWriter|PrintStream|RandomAccessFile)\\.<init>"
                            + FILE_FIRST,
                    Use.WRITE),
            new FileCall("(java/util/Formatter|java/util/logging/FileHandler)\\.<init>" + FILE_FIRST, Use.WRITE),
            new FileCall("javax/xml/transform/stream/StreamResult\\.<init>\\(Ljava/io/File;", Use.WRITE),
            new FileCall(
                    "javax/imageio/(ImageIO\\.write|stream/FileImageOutputStream)|javax/sound/.*System\\.write",
                    Use.WRITE),
            new FileCall("java/io/File\\.(createNewFile|createTempFile|delete|mkdir|set)", Use.WRITE),
            new FileCall(
                    "java/io/File\\.renameTo|java/nio/file/Files\\.(move|create(Symbolic)?Link)", Use.WRITE, Use.WRITE),
            new FileCall("java/nio/file/Files\\.copy\\(Ljava/nio/file/Path;", Use.READ, Use.WRITE),
            new FileCall(
                    "java/nio/file/Files\\.(write|create|delete|set|copy|getFileAttributeView|new(Output|BufferedWriter|ByteChannel))",
                    Use.WRITE),
            new FileCall(
                    "java/nio/channels/\\w*FileChannel\\.open|java/nio/file/FileSystems\\.newFileSystem\\(Ljava/nio",
                    Use.WRITE),
            new FileCall(
                    "java/io/File\\.list(Files)?\\(|java/nio/file/Files\\.(list|walk|find|newDirectoryStream)",
                    Use.LIST),
            new FileCall(
                    "(java/io/File(InputStream|Reader)|java/util/(zip/Zip|jar/Jar)File)\\.<init>" + FILE_FIRST,
                    Use.READ),
            new FileCall("java/io/File\\.(exists|isFile|isDirectory|length|lastModified|can)", Use.READ),
            new FileCall("java/util/Scanner\\.<init>\\(Ljava/(io/File|nio/file/Path);", Use.READ),
            new FileCall("javax/imageio/ImageIO\\.read|javax/xml/parsers/\\w+\\.parse", Use.READ),
            new FileCall("java/nio/file/Files\\.", Use.READ, Use.READ));

    /** The calls that an overlay can't redirect, each with the words for its error. */
    private static final Map<Pattern, String> REFUSED = Map.of(
            Pattern.compile(
                    "(java/lang/(ProcessBuilder\\.start|Runtime\\.exec)|java/awt/Desktop\\.(browse|open|edit|mail|print)).*"),
            "starts a process",
            Pattern.compile("(java/net/(Server|Datagram|Multicast)?Socket\\.<init>|javax/net/.*SocketFactory\\.create"
                    + "|java/nio/channels/\\w*(Socket|Datagram)Channel\\.open|java/net/http/HttpClient\\.(send|newWebSocket)"
                    + "|com/sun/net/httpserver/Https?Server\\.create).*"),
            "opens a socket",
            Pattern.compile("java/sql/DriverManager\\.getConnection.*"),
            "connects to a database",
            Pattern.compile("java/util/prefs/Preferences\\.(put|remove|clear|import).*"),
            "changes the user's Java preferences");

    private static final Pattern OPENS_URL =
            Pattern.compile("java/net/URL\\.(openConnection|openStream|getContent)\\(\\).*");

    private OutsideCalls() {}

    static List<Use> uses(MethodInsnNode call) {
        return FILE_CALLS.stream()
                .filter(each -> matches(each.calls(), call))
                .findFirst()
                .map(FileCall::uses)
                .orElse(List.of());
    }

    static Optional<String> refusal(MethodInsnNode call) {
        return REFUSED.entrySet().stream()
                .filter(each -> matches(each.getKey(), call))
                .findFirst()
                .map(Map.Entry::getValue);
    }

    /** Whether such a call opens a socket depends on the URL. */
    static boolean opensUrl(MethodInsnNode call) {
        return matches(OPENS_URL, call);
    }

    private static boolean matches(Pattern calls, MethodInsnNode call) {
        return calls.matcher(call.owner + "." + call.name + call.desc).matches();
    }
}
