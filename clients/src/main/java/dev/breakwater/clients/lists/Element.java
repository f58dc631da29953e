package dev.breakwater.clients.lists;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** One record of a list's XML. Files are streamed a record at a time, and namespaces are ignored because they change. */
record Element(String name, Map<String, String> attributes, String text, List<Element> children) {

    /** Hands over each element that is named in {@code records}, and returns the root's attributes. Throws if the file is cut off. */
    static Map<String, String> stream(InputStream xml, Set<String> records, Consumer<Element> each)
            throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        // These limits also count each "&amp;", of which a real list can have more. With DTDs off they guard nothing.
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
        factory.setProperty("jdk.xml.totalEntitySizeLimit", "0");
        XMLStreamReader reader = factory.createXMLStreamReader(xml);
        Map<String, String> root = null;
        while (reader.hasNext()) {
            if (reader.next() == XMLStreamConstants.START_ELEMENT) {
                root = root == null ? attributesOf(reader) : root;
                if (records.contains(reader.getLocalName())) {
                    each.accept(read(reader));
                }
            }
        }
        return requireNonNullElse(root, Map.of());
    }

    /** Every element of that name below this one, at any depth. */
    Stream<Element> all(String wanted) {
        return children.stream().mapMulti((child, found) -> child.collect(wanted, found));
    }

    /** The texts of the children with these names, in this order, joined by spaces. */
    String text(String... wanted) {
        return Arrays.stream(wanted)
                .flatMap(one -> children.stream().filter(child -> child.name.equals(one)))
                .map(Element::text)
                .filter(part -> !part.isEmpty())
                .collect(joining(" "));
    }

    String attribute(String wanted) {
        return attributes.getOrDefault(wanted, "").strip();
    }

    private void collect(String wanted, Consumer<Element> found) {
        if (name.equals(wanted)) {
            found.accept(this);
        }
        children.forEach(child -> child.collect(wanted, found));
    }

    private static Element read(XMLStreamReader reader) throws XMLStreamException {
        String name = reader.getLocalName();
        Map<String, String> attributes = attributesOf(reader);
        StringBuilder text = new StringBuilder();
        List<Element> children = new ArrayList<>();
        while (reader.next() != XMLStreamConstants.END_ELEMENT) {
            if (reader.isStartElement()) {
                children.add(read(reader));
            } else if (reader.isCharacters() && children.isEmpty()) {
                text.append(reader.getText());
            }
        }
        return new Element(name, attributes, text.toString().strip(), children);
    }

    private static Map<String, String> attributesOf(XMLStreamReader reader) {
        Map<String, String> attributes = reader.getAttributeCount() == 0 ? Map.of() : new HashMap<>();
        for (int i = 0; i < reader.getAttributeCount(); i++) {
            attributes.put(reader.getAttributeLocalName(i), reader.getAttributeValue(i));
        }
        return attributes;
    }
}
