package dev.breakwater.pipeline.check;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.identifier.CompanyId;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.CompanyQuery;
import dev.breakwater.api.source.Directory;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the identity check established.
 *
 * @param id absent while no source has ever identified the company
 * @param company what a source says, now or else earlier; failing that, what the caller said
 * @param verified whether a source has said it in answer to this pass's question
 * @param query how to ask a directory for this company; absent when it could not be singled out
 * @param directories those that may still be asked about it, in order
 */
public record Identity(
        @Nullable CompanyId id,
        Company company,
        boolean verified,
        @Nullable CompanyQuery query,
        List<Directory> directories,
        List<Company> candidates,
        List<Attempt<?>> attempts,
        Assessment assessment) {

    /** Whether there is a name from a source, against which other sources' names can be held. */
    public boolean hasLegalName() {
        return verified && company.name() != null;
    }
}
