/** The French register, through the API Recherche d'entreprises. */
@NullMarked
package dev.breakwater.clients.fr;

import org.jspecify.annotations.NullMarked;
