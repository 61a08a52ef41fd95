/** Tells the hero what to do next. */
public class Owl extends Actor implements Usable {
    public static final String NAME = "Old Bramble";

    @Override
    public void use() {
        if (quest().has(Deed.LIT_FLAME)) {
            say(NAME, "Warm toes at last. Thank you, Pip.");
        } else if (quest().has(Deed.FOUND_KEY)) {
            say(NAME, "That is the key! Up to the shrine with you, and mind the nightcaps.");
        } else if (quest().has(Deed.MET_OWL)) {
            say(NAME, "East, Pip, and over the bridge. The toadstools won't give it back for the asking.");
        } else {
            tellTheStory();
        }
    }

    private void tellTheStory() {
        say(NAME, "Pip! The flame in the shrine has gone out, and winter is only a week away.");
        say("Pip", "Can't we just light it again?");
        say(NAME, "We could, if the toadstools hadn't run off with the key. They went east, into the wood.");
        part("Gift").setVisible(true);
        game().playSound("sounds/ignite.wav", 0.4);
        say(NAME, "Take the last ember from my stove, and keep it dry. If anything bites, swing your needle.");
        part("Gift").setVisible(false);
        quest().achieve(Deed.MET_OWL);
    }
}
