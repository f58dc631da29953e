package dev.breakwater.clients.opensanctions;

import dev.breakwater.api.fact.Hit;
import dev.breakwater.api.fact.Party;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Reads risks from a record's topics, which are OpenSanctions' labels such as {@code sanction} or {@code fin.bank}. The
 * vocabulary grows, so harmless topics are listed by exact value and an unknown topic counts as a risk.
 */
final class Topics {
    /** A line of business or a profession. The vocabulary itself misspells "fin.adivsor". */
    private static final Set<String> HARMLESS = Set.of(
            "corp.public",
            "fin",
            "fin.adivsor",
            "fin.advisor",
            "fin.bank",
            "fin.fund",
            "pol.union",
            "rel",
            "role.acct",
            "role.act",
            "role.journo",
            "role.lawyer",
            "role.lobby");

    /** Harmless for a public body or a state-owned company. For a person, they mean a public office. */
    private static final Set<String> GOVERNMENT = Set.of(
            "gov",
            "gov.admin",
            "gov.executive",
            "gov.financial",
            "gov.head",
            "gov.igo",
            "gov.judicial",
            "gov.legislative",
            "gov.muni",
            "gov.national",
            "gov.religion",
            "gov.security",
            "gov.soe",
            "gov.state");

    /** "role.rca" is a relative or close associate of a politically exposed person. */
    private static final Set<String> POLITICAL =
            Set.of("role.civil", "role.diplo", "role.judge", "role.pep", "role.pol", "role.rca");

    private Topics() {}

    /**
     * Empty if the record is no cause for concern.
     *
     * @param isTarget whether OpenSanctions marks the record as one to screen for, which is a risk whatever its topics
     */
    static List<Hit.Risk> risks(List<String> topics, Party.Kind kind, boolean isTarget) {
        List<Hit.Risk> risks = topics.stream()
                .flatMap(topic -> risk(topic, kind).stream())
                .distinct()
                .sorted()
                .toList();
        return risks.isEmpty() && isTarget ? List.of(Hit.Risk.WATCHLISTED) : risks;
    }

    private static Optional<Hit.Risk> risk(String topic, Party.Kind kind) {
        if (topic.equals("sanction")) {
            return Optional.of(Hit.Risk.SANCTIONED);
        } else if (POLITICAL.contains(topic) || topic.startsWith("role.pep.")) {
            return Optional.of(Hit.Risk.POLITICAL);
        } else if (GOVERNMENT.contains(topic)) {
            return kind == Party.Kind.PERSON ? Optional.of(Hit.Risk.POLITICAL) : Optional.empty();
        }
        return HARMLESS.contains(topic) ? Optional.empty() : Optional.of(Hit.Risk.WATCHLISTED);
    }
}
