package dev.breakwater.api.identifier;

import dev.breakwater.api.name.Words;
import java.util.Optional;

/** Names one company, the same in every case and whichever source described it. */
public record CompanyId(String value) {

    /** Such as {@code FR 990000010}. Empty for a number that several courts or states can have given out. */
    public static Optional<CompanyId> of(RegistrationNumber number) {
        return number.isUnique()
                ? Optional.of(new CompanyId(number.country() + " " + Words.key(number.toString())))
                : Optional.empty();
    }

    public static CompanyId ofLei(String lei) {
        return new CompanyId("LEI " + lei);
    }

    /** For a company that its source knows by no unique number. */
    public static CompanyId ofName(String country, String name, String city) {
        return new CompanyId(String.join(" ", country, Words.key(name), Words.key(city)));
    }

    @Override
    public String toString() {
        return value;
    }
}
