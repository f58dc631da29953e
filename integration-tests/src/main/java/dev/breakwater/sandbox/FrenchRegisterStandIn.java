package dev.breakwater.sandbox;

import static dev.breakwater.sandbox.Call.object;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

final class FrenchRegisterStandIn {
    private FrenchRegisterStandIn() {}

    static ResponseDefinitionBuilder answer(Call call) {
        String query = call.query("q");
        if (query.length() < 3) {
            return Call.reply(400, object("erreur", "3 caractères minimum."));
        }
        List<?> results = Invented.in("FR")
                .filter(company -> query.matches("\\d{9}") ? company.number.equals(query) : company.isFoundBy(query))
                .map(FrenchRegisterStandIn::unit)
                .toList();
        return Call.ok(object(
                "results",
                results,
                "total_results",
                results.size(),
                "page",
                1,
                "per_page",
                25,
                "total_pages",
                Math.min(1, results.size())));
    }

    private static Object unit(Invented company) {
        boolean ceased = company == Invented.DISSOLVED;
        Stream<Object> people = company.officers.stream()
                .map(person -> object(
                        "nom",
                        person.surname().toUpperCase(Locale.ROOT),
                        "prenoms",
                        person.given().toUpperCase(Locale.ROOT),
                        "annee_de_naissance",
                        String.valueOf(person.birthYear()),
                        "date_de_naissance",
                        person.birthMonth(),
                        "qualite",
                        ceased ? "Liquidateur" : "Administrateur",
                        "type_dirigeant",
                        "personne physique"));
        Object auditor = object(
                "siren",
                "990000093",
                "denomination",
                "AUDIT DES ÉCLUSES",
                "qualite",
                "Commissaire aux comptes titulaire",
                "type_dirigeant",
                "personne morale");
        return object(
                "siren",
                company.number,
                "nom_complet",
                company.legalName,
                "nom_raison_sociale",
                company.legalName,
                "etat_administratif",
                ceased ? "C" : "A",
                "date_fermeture",
                ceased ? "2023-03-31" : null,
                "statut_diffusion",
                "O",
                "siege",
                object(
                        "adresse",
                        "1 QUAI DES FABLES " + company.city.toUpperCase(Locale.ROOT),
                        "libelle_commune",
                        company.city.toUpperCase(Locale.ROOT)),
                "dirigeants",
                Stream.concat(people, Stream.of(auditor)).toList(),
                "tva",
                company == Invented.CLEAN ? company.vatNumber().stream().toList() : null);
    }
}
