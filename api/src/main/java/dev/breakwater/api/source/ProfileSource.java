package dev.breakwater.api.source;

import dev.breakwater.api.fact.Profile;
import dev.breakwater.api.identifier.LinkedinUrl;

/** Reads a company's page on LinkedIn. */
public interface ProfileSource extends Source {

    Attempt<Profile> profile(LinkedinUrl page);
}
