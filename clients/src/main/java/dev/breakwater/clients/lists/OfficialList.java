package dev.breakwater.clients.lists;

import java.io.InputStream;
import java.net.URI;
import java.time.Duration;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/**
 * The lists, where each is published, and after how many days an edition must have been overtaken. No publisher keeps a
 * timetable, so those limits are generous: most lists change several times a month, OFAC's consolidated list far less.
 */
public enum OfficialList {
    OFAC_SDN("OFAC SDN", "https://sanctionslistservice.ofac.treas.gov/api/PublicationPreview/exports/SDN.XML", 90),
    OFAC_CONS(
            "OFAC consolidated",
            "https://sanctionslistservice.ofac.treas.gov/api/PublicationPreview/exports/CONSOLIDATED.XML",
            730),
    UN("UN", "https://scsanctions.un.org/resources/xml/en/consolidated.xml", 180),
    // The token is a public constant, and no credential.
    EU(
            "EU",
            "https://webgate.ec.europa.eu/fsd/fsf/public/files/xmlFullSanctionsList_1_1/content?token=dG9rZW4tMjAxNw",
            180),
    UK("UK", "https://sanctionslist.fcdo.gov.uk/docs/UK-Sanctions-List.xml", 180);

    /** With more, the format has changed, and the list would clear everyone whose name was not read. */
    private static final double MOST_NAMELESS = 0.05;

    private final String title;
    private final String url;

    private final int mostDaysOld;

    /** A list's entries, and the date that its publisher gives it, if any. */
    record Content(@Nullable OffsetDateTime published, List<ListEntry> entries) {}

    OfficialList(String title, String url, int mostDaysOld) {
        this.title = title;
        this.url = url;
        this.mostDaysOld = mostDaysOld;
    }

    /** An edition that was published longer ago than this is a frozen file, and clears nobody. */
    Duration maxAge() {
        return Duration.ofDays(mostDaysOld);
    }

    /** The name in settings, hits and metrics, such as {@code ofac-sdn}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public URI url() {
        return URI.create(url);
    }

    /** Such as {@code UN list}. */
    public String title() {
        return title + " list";
    }

    /** Such as {@code UN list (un)}. */
    String label() {
        return title() + " (" + id() + ")";
    }

    Content read(InputStream xml) throws XMLStreamException {
        List<ListEntry> entries = new ArrayList<>();
        List<Optional<OffsetDateTime>> dates = new ArrayList<>();
        Map<String, String> root = Element.stream(xml, elements(), element -> {
            switch (element.name()) {
                case "Publish_Date" -> dates.add(day(element.text(), "M/d/uuuu"));
                case "DateGenerated" -> dates.add(day(element.text(), "d/M/uuuu"));
                default -> entries.add(entry(element));
            }
        });
        if (entries.stream().filter(entry -> entry.aliases().isEmpty()).count() > entries.size() * MOST_NAMELESS) {
            throw new XMLStreamException("The entries have no names where this format puts them");
        }
        dates.add(time(root.getOrDefault("dateGenerated", root.getOrDefault("generationDate", ""))));
        return new Content(dates.getFirst().orElse(null), entries);
    }

    /** An ISO time. One with no offset counts as its day. */
    private static Optional<OffsetDateTime> time(String text) {
        try {
            return Optional.of(OffsetDateTime.parse(text));
        } catch (DateTimeParseException noOffset) {
            return day(text.replaceFirst("T.*", ""), "uuuu-MM-dd");
        }
    }

    private static Optional<OffsetDateTime> day(String text, String pattern) {
        try {
            return Optional.of(LocalDate.parse(text, DateTimeFormatter.ofPattern(pattern, Locale.ROOT))
                    .atStartOfDay()
                    .atOffset(ZoneOffset.UTC));
        } catch (DateTimeParseException unreadable) {
            return Optional.empty();
        }
    }

    private Set<String> elements() {
        return switch (this) {
            case OFAC_SDN, OFAC_CONS -> Set.of("Publish_Date", "sdnEntry");
            case UN -> Set.of("INDIVIDUAL", "ENTITY");
            case EU -> Set.of("sanctionEntity");
            case UK -> Set.of("DateGenerated", "Designation");
        };
    }

    private ListEntry entry(Element element) {
        return switch (this) {
            case OFAC_SDN, OFAC_CONS -> ListFormats.ofac(element);
            case UN -> ListFormats.un(element);
            case EU -> ListFormats.eu(element);
            case UK -> ListFormats.uk(element);
        };
    }
}
