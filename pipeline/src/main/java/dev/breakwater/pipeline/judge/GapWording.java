package dev.breakwater.pipeline.judge;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Gap;
import java.util.Set;
import java.util.stream.Stream;

/** Puts a gap into words: what is not known, what each source did, and what would help. */
public final class GapWording {
    /** Keeps a report readable when hundreds of names fail for the same reason. */
    private static final int MOST_CAUSES = 6;

    private static final String BY_HAND = "Check this by hand.";
    private static final String DECLARE_THEM = "Ask the company who they are, and declare them as parties.";
    private static final String IDENTIFY = "Establish the company's identity.";
    private static final String UNCONFIRMED = "Treat stored facts as unconfirmed.";
    private static final String FROM_STORE =
            " from the answer that %s gave on %s, %s h %s min ago, in investigation %s.";

    /** {@code nextStep} applies when no source's failure says more. */
    private record Text(String reason, String nextStep) {}

    private GapWording() {}

    /** {@code givenUp} are the breakers whose failures this case no longer retries. */
    public static Gap word(CheckId check, boolean required, Shortfall gap, Set<String> givenUp) {
        Text text = text(gap.kind());
        Stream<String> causes = gap.causes().stream()
                .map(cause ->
                        cause.source() + ": " + requireNonNullElse(cause.cause(), "it does not know the company") + ".")
                .distinct()
                .limit(MOST_CAUSES);
        String steps = gap.causes().stream()
                .filter(cause -> cause.cause() != null)
                .map(cause -> nextStep(cause, givenUp))
                .distinct()
                .collect(joining(" "));
        return new Gap(
                check,
                required,
                gap.kind(),
                gap.subject(),
                gap.remedy(givenUp),
                Stream.concat(Stream.of(text.reason.formatted(gap.particulars().toArray())), causes)
                        .collect(joining(" ")),
                steps.isEmpty() ? text.nextStep : steps);
    }

    private static String nextStep(Check.AttemptSummary failure, Set<String> givenUp) {
        String settings = "breakwater.sources." + failure.source();
        return switch (Shortfall.remedy(failure, givenUp)) {
            case RETRY -> "Breakwater tries again by itself when the source recovers.";
            case MEND_KEY -> "Ask an operator to check " + settings + ".key and the account.";
            case RERUN -> "Automatic retries ended. Rerun the investigation.";
            case SET_UP -> "Ask an operator to set up " + settings + ".";
            case BY_HAND -> "Check the input, which " + failure.source() + " does not accept.";
        };
    }

    private static Text text(Gap.Kind kind) {
        return switch (kind) {
            case COMPANY_UNIDENTIFIED -> new Text("The company could not be identified.", BY_HAND);
            case SEVERAL_CANDIDATES ->
                new Text(
                        "The request does not single out one company.",
                        "Choose among the candidates, and investigate it by its number or LEI.");
            case NUMBER_UNKNOWN ->
                new Text(
                        "Its registration number is unknown.",
                        "Give its registration number, in Germany with the court, or its LEI.");
            case NUMBER_NOT_UNIQUE ->
                new Text(
                        "Its number is unique only within one court or state.",
                        "Give the number with its court, such as HRB 12345 Hamburg, or add its name or LEI.");
            case LEGAL_NAME_WITHHELD ->
                new Text(
                        "The company exists, but the register withholds its name.",
                        "Ask the company for an extract from the register.");
            case COMPANY_FROM_STORE -> new Text("Its name and its status are" + FROM_STORE, UNCONFIRMED);
            case NO_ENTRY_FOR_OFFICERS ->
                new Text(
                        "The officers are unknown, because no register or directory entry was found.",
                        "Identify the company by its registration number.");
            case OFFICERS_UNLISTED -> new Text("No source lists the company's officers.", BY_HAND);
            case OFFICERS_LISTED_IN_PART -> new Text("The list of officers and owners is not whole.", BY_HAND);
            case OFFICERS_FROM_STORE -> new Text("Names are taken" + FROM_STORE, UNCONFIRMED);
            case NAMES_MASKED ->
                new Text("The register masks the names of %s people whom no other source names.", DECLARE_THEM);
            case NAMES_WITHHELD -> new Text("The source withholds the names of %s of the parties.", DECLARE_THEM);
            case NOT_SCREENED -> new Text("%s of %s names were not screened in full: %s.", BY_HAND);
            case SCREENED_IN_PART -> new Text("%s was screened only in part: %s.", "Screen this name by hand.");
            case OVER_SCREENING_LIMIT ->
                new Text("%s names are over the limit of %s, and were not screened: %s.", "Screen them by hand.");
            case NO_MEDIA_SEARCH -> new Text("%s of %s names had no media search: %s.", BY_HAND);
            case OVER_MEDIA_LIMIT ->
                new Text(
                        "%s names are over the limit of %s media searches: %s.",
                        "Search for them by hand, or raise breakwater.media.searches.");
            case LEGAL_NAME_NOT_COVERED ->
                new Text("The company's legal name is not confirmed, so only the known names were covered.", IDENTIFY);
            case PARTIES_NOT_COVERED ->
                new Text(
                        "Not all officers and owners are known, so only the known ones were covered.",
                        "Close the gap in the parties check.");
            case PARENTS_NOT_COVERED ->
                new Text(
                        "The company may have a parent whose name is unknown, and which was not covered.",
                        "Close the gap in the lei check.");
            case VAT_NUMBER_UNKNOWN ->
                new Text(
                        "The VAT number is unknown, because the register's entry was not read.",
                        "Give the company's VAT number.");
            case VAT_NUMBER_UNVERIFIED -> new Text("The VAT number is unverified.", BY_HAND);
            case NOTHING_TO_FIND_LEI_BY ->
                new Text(
                        "There is no LEI and no registration number to look for.",
                        "Give the company's LEI or registration number.");
            case LEI_UNREAD -> new Text("The LEI record and parents are unknown.", BY_HAND);
            case LEI_UNCERTAIN ->
                new Text(
                        "GLEIF has records with this number, but none can be tied to this company.",
                        "Give the company's name or LEI.");
            case PARENT_UNREAD -> new Text("The %s is unknown.", BY_HAND);
            case PAGE_UNREAD -> new Text("The LinkedIn page was not read.", BY_HAND);
            case PAGE_NOT_COMPARED ->
                new Text("The page cannot be compared with the company, whose legal name is unknown.", IDENTIFY);
            case LEFT_BY_DISMISSAL ->
                new Text(
                        "A person has dismissed the finding \"%s\" What that finding made pointless is still unchecked.",
                        "Rerun the investigation once the source has corrected its record, or start one with corrected identifiers.");
            case UNSPECIFIED -> new Text("This was not checked.", BY_HAND);
        };
    }
}
