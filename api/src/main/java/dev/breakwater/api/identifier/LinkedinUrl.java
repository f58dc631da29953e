package dev.breakwater.api.identifier;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A company's page on LinkedIn. Only the page's own name is kept, so no other address can reach the scraper. */
public record LinkedinUrl(String slug) {
    private static final String SLUG = "[\\p{L}\\p{N}%][\\p{L}\\p{N}%&'’._-]{0,199}";
    private static final Pattern PAGE =
            Pattern.compile("(?i)(?:https?://)?(?:[a-z]{2,3}\\.)?linkedin\\.com/(?:organization-guest/)?company/("
                    + SLUG + ")(?:[/?#].*)?");

    public LinkedinUrl {
        if (!slug.matches(SLUG)) {
            throw notAPage();
        }
    }

    public static LinkedinUrl parse(String text) {
        Matcher page = PAGE.matcher(text.strip());
        if (!page.matches()) {
            throw notAPage();
        }
        return new LinkedinUrl(page.group(1));
    }

    private static InvalidInput notAPage() {
        return new InvalidInput(
                "linkedinUrl", "Give a company page, such as https://www.linkedin.com/company/example.");
    }

    @Override
    public String toString() {
        return "https://www.linkedin.com/company/" + slug;
    }
}
