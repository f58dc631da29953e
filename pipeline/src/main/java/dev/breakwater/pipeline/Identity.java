package dev.breakwater.pipeline;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.source.CompanyQuery;
import dev.breakwater.api.source.Directory;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the identity check established.
 *
 * @param company what a source says, or else what the caller said
 * @param verified whether {@code company} comes from a source
 * @param query how to ask a directory for this company; absent when it could not be singled out
 * @param directories those that may still be asked about it, in order
 */
record Identity(
        Company company,
        boolean verified,
        @Nullable CompanyQuery query,
        List<Directory> directories,
        List<Company> candidates,
        Assessment assessment) {

    /** Whether there is a name from a source, against which other sources' names can be held. */
    boolean hasLegalName() {
        return verified && company.name() != null;
    }
}
