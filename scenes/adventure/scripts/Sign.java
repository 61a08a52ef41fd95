/** Shows its text. */
public class Sign extends Actor implements Usable {
    public String text = "The paint has worn off.";

    @Override
    public void use() {
        say("Signpost", text);
    }
}
