package dev.breakwater.api.source;

import dev.breakwater.api.fact.Articles;
import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.Fact;
import dev.breakwater.api.fact.LeiRecord;
import dev.breakwater.api.fact.LeiRecords;
import dev.breakwater.api.fact.Matches;
import dev.breakwater.api.fact.Parent;
import dev.breakwater.api.fact.Profile;
import dev.breakwater.api.fact.Roster;
import dev.breakwater.api.fact.Screening;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.fact.VatRecord;
import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.identifier.Lei;
import dev.breakwater.api.identifier.LinkedinUrl;
import dev.breakwater.api.identifier.VatNumber;
import java.time.Duration;
import java.util.List;

/** Something that a source can be asked, and the type of its answer. Equal questions share one answer. */
public sealed interface Question<T extends Fact> {

    Class<T> answerType();

    /** How long an answer may stand in for asking again. */
    default Duration maxAge() {
        return Duration.ofDays(30);
    }

    /** The companies of a directory that go by a name. */
    record CompaniesNamed(Country country, String name) implements Question<Matches> {
        @Override
        public Class<Matches> answerType() {
            return Matches.class;
        }
    }

    /** A directory's entry for one company. */
    record RecordOf(CompanyQuery company) implements Question<CompanyRecord> {
        @Override
        public Class<CompanyRecord> answerType() {
            return CompanyRecord.class;
        }
    }

    /** One of {@link Roster#moreParts()}. */
    record RosterOf(CompanyQuery company, String part) implements Question<Roster> {
        @Override
        public Class<Roster> answerType() {
            return Roster.class;
        }
    }

    /** A look-up in the LEI index. */
    sealed interface AboutLeis extends Question<LeiRecords> {
        @Override
        default Class<LeiRecords> answerType() {
            return LeiRecords.class;
        }
    }

    /** The entry of one LEI. */
    record LeiEntry(Lei lei) implements AboutLeis {}

    /** The LEIs that are filed under a register number. */
    record LeisNumbered(Country country, String number) implements AboutLeis {}

    /** The LEIs of the companies that go by a name. */
    record LeisNamed(Country country, String name) implements AboutLeis {}

    /** A company's accounting parent at one level. */
    record ParentOf(Lei child, LeiRecord.ParentLink link) implements Question<Parent> {
        @Override
        public Class<Parent> answerType() {
            return Parent.class;
        }
    }

    /** Who holds a VAT number. */
    record HolderOf(VatNumber number) implements Question<VatRecord> {
        @Override
        public Class<VatRecord> answerType() {
            return VatRecord.class;
        }
    }

    /** A company's page on LinkedIn. */
    record ProfileAt(LinkedinUrl page) implements Question<Profile> {
        @Override
        public Class<Profile> answerType() {
            return Profile.class;
        }
    }

    /** The pages that have a name beside an adverse term. Only a question of format 2 has several names. */
    record MediaOn(List<String> names) implements Question<Articles> {
        @Override
        public Class<Articles> answerType() {
            return Articles.class;
        }
    }

    /** The listed records that match a person or a company. */
    record ScreeningOf(Subject subject) implements Question<Screening> {
        @Override
        public Class<Screening> answerType() {
            return Screening.class;
        }

        @Override
        public Duration maxAge() {
            return Screening.MAX_AGE;
        }
    }
}
