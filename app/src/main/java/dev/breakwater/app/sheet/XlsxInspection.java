package dev.breakwater.app.sheet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.input.ProxyInputStream;
import org.codehaus.stax2.XMLInputFactory2;
import org.dhatim.fastexcel.reader.CellAddress;

/**
 * Streams through a workbook and refuses one that would exhaust the memory or time of the XLSX library ("the reader"),
 * which has no limits of its own. It uses the reader's ZIP and XML parsers, so that both see the same file.
 */
final class XlsxInspection {
    private static final int MOST_UNPACKED_BYTES = 64 * 1024 * 1024;
    private static final int MOST_PARTS = 2_000;
    private static final int MOST_SHEETS = 100;
    private static final int MOST_SHARED_TEXTS = 1_000_000;
    private static final int LONGEST_TOKEN = 512 * 1024;
    private static final int LONGEST_NUMBER = 400;
    private static final int DEEPEST = 100;
    private static final int MOST_NAMES = 2_000;
    private static final int EXCEL_COLUMNS = 16_384;
    private static final long MOST_STEPS = 200_000_000;
    // The reader keeps a whole row, or a whole shared text, in memory.
    private static final Set<String> HELD_WHOLE = Set.of("row", "si");
    private static final Pattern DIRECTORY_ENTRY = Pattern.compile("PK\\x01\\x02");

    private long unpacked;
    private long sinceLastToken;
    private int sheets;
    private int sharedTexts;
    private int highestSharedText = -1;
    private boolean hasStyles;
    private boolean lacksResults;

    private XlsxInspection() {}

    /** Throws {@link TooLarge} or {@link InvalidInput}, or else an {@link IOException} for a damaged file. */
    static XlsxInspection of(byte[] content) throws IOException {
        // The ZIP's entries are counted first, because opening it loads its whole directory.
        limit(
                DIRECTORY_ENTRY
                        .matcher(new String(content, ISO_8859_1))
                        .results()
                        .count(),
                MOST_PARTS,
                "has too many parts");
        var inspection = new XlsxInspection();
        try (ZipFile zip = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(content))
                .get()) {
            List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
            OtherFormats.refuseByZipEntries(
                    entries.stream().map(ZipArchiveEntry::getName).toList());
            limitUnpacked(entries.stream().mapToLong(ZipArchiveEntry::getSize).sum());
            for (ZipArchiveEntry entry : entries) {
                if (entry.getMethod() != ZipEntry.STORED && entry.getMethod() != ZipEntry.DEFLATED) {
                    throw new IOException("Not a compression method of XLSX");
                }
                try (InputStream part = inspection.metered(zip.getInputStream(entry))) {
                    inspection.inspect(part);
                }
            }
        }
        // The reader would look for a missing text forever.
        if (inspection.highestSharedText >= inspection.sharedTexts) {
            throw new IOException("A cell refers to a missing text");
        }
        return inspection;
    }

    boolean hasStyles() {
        return hasStyles;
    }

    /** Whether a program wrote formulas without calculating them. The reader cannot tell these from empty results. */
    boolean lacksResults() {
        return lacksResults;
    }

    /** Counts the bytes as they are unpacked, because the sizes in the ZIP's directory may be false. */
    private InputStream metered(InputStream part) {
        return new ProxyInputStream(part) {
            @Override
            protected void afterRead(int count) {
                unpacked += Math.max(count, 0);
                sinceLastToken += Math.max(count, 0);
                limitUnpacked(unpacked);
                limit(sinceLastToken, LONGEST_TOKEN, "has a cell that is too long");
            }
        };
    }

    private void inspect(InputStream part) throws IOException {
        XMLInputFactory factory = new InputFactoryImpl();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
        sinceLastToken = 0;
        try {
            new Part(factory.createXMLStreamReader(part)).walk();
        } catch (XMLStreamException notXml) {
            // Not XML, such as a picture. If the reader needs this part, it will fail at the same place.
        }
    }

    /** The counts within one XML part. */
    private final class Part {
        private final XMLStreamReader xml;
        private final StringBuilder value = new StringBuilder();
        private final Set<String> names = new HashSet<>();
        private int depth;
        private long rows;
        private long cells;
        private long arrayFormulas;
        private int column;
        private int widest;
        private int heldDepth;
        private int textLength;
        private boolean inValue;
        private boolean awaitsResult;
        private String cellType = "";

        Part(XMLStreamReader xml) {
            this.xml = xml;
        }

        void walk() throws XMLStreamException {
            while (xml.hasNext()) {
                int token = xml.next();
                sinceLastToken = 0;
                switch (token) {
                    case XMLStreamConstants.START_ELEMENT -> open(xml.getLocalName());
                    case XMLStreamConstants.END_ELEMENT -> close(xml.getLocalName());
                    case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> text();
                    default -> {}
                }
            }
        }

        private void open(String element) {
            limit(++depth, DEEPEST, "is nested too deeply");
            countNames();
            switch (element) {
                case "styleSheet" -> hasStyles = true;
                case "sheet" -> limit(++sheets, MOST_SHEETS, "has more than 100 sheets");
                case "si" -> limit(++sharedTexts, MOST_SHARED_TEXTS, "has more than a million different texts");
                case "row" -> {
                    // The reader allocates each row as wide as the widest so far.
                    limit(++rows * widest, MOST_STEPS, "has too many rows and columns");
                    column = 0;
                }
                case "c" -> cell();
                case "v" -> inValue = heldDepth > 0;
                case "f" -> {
                    awaitsResult = cellType.equals("n");
                    arrayFormulas += "array".equals(xml.getAttributeValue(null, "t")) ? 1 : 0;
                }
                default -> {}
            }
            if (heldDepth == 0 && HELD_WHOLE.contains(element)) {
                heldDepth = depth;
                textLength = 0;
            }
        }

        /** The XML parser remembers every name that it meets. */
        private void countNames() {
            names.add(xml.getPrefix() + xml.getLocalName());
            for (int i = 0; i < xml.getAttributeCount(); i++) {
                names.add(xml.getAttributeLocalName(i));
            }
            for (int i = 0; i < xml.getNamespaceCount(); i++) {
                names.add(xml.getNamespacePrefix(i));
            }
            limit(names.size(), MOST_NAMES, "has too many kinds of XML element");
        }

        private void text() {
            if (heldDepth > 0) {
                textLength += xml.getTextLength();
                limit(textLength, LONGEST_TOKEN, "has a row or a text that is too long");
                if (inValue) {
                    value.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
                }
            }
        }

        private void close(String element) {
            if (element.equals("v") && inValue) {
                inValue = false;
                if (cellType.equals("s") && !value.isEmpty()) {
                    highestSharedText = Math.max(highestSharedText, Integer.parseInt(value.toString()));
                }
                limit(cellType.equals("n") ? value.length() : 0, LONGEST_NUMBER, "has a number that is too long");
                awaitsResult &= value.isEmpty();
                value.setLength(0);
            } else if (element.equals("c")) {
                lacksResults |= awaitsResult;
                awaitsResult = false;
            }
            heldDepth = depth-- == heldDepth ? 0 : heldDepth;
        }

        private void cell() {
            String address = xml.getAttributeValue(null, "r");
            column = address != null && rows > 0 ? new CellAddress(address).getColumn() + 1 : column + 1;
            widest = Math.max(widest, column);
            limit(rows > 0 ? column : 0, EXCEL_COLUMNS, "has too many columns");
            // The reader compares each cell with every array formula before it.
            limit(++cells * arrayFormulas, 5 * MOST_STEPS, "has too many array formulas");
            cellType = requireNonNullElse(xml.getAttributeValue(null, "t"), "n");
        }
    }

    private static void limitUnpacked(long bytes) {
        limit(bytes, MOST_UNPACKED_BYTES, "unpacks to more than 64 MB");
    }

    private static void limit(long count, long most, String excess) {
        if (count > most) {
            throw new TooLarge("The workbook %s. Copy the companies' values into a new workbook, or save them as CSV."
                    .formatted(excess));
        }
    }
}
