package dev.breakwater.app.cases;

/** The server takes no new investigation for now. Nothing was started, and the caller should try again. */
public final class Refused extends RuntimeException {
    Refused(String why) {
        super(why, null, false, false);
    }
}
