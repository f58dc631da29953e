package dev.breakwater.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.client.WireMock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The five lists, each in its publisher's XML. They spell the sandbox's sanctioned parties as lists do. */
final class ListStandIns {
    private static final String OFAC = """
            <sdnList xmlns="https://lists.example/exports/XML">
              <publshInformation><Publish_Date>{MM/dd/uuuu}</Publish_Date><Record_Count>1</Record_Count></publshInformation>
              <sdnEntry>%s<programList><program>SANDBOX</program></programList></sdnEntry>
            </sdnList>""";

    private static final Map<String, String> LISTS = Map.of(
            "ofac-sdn", OFAC.formatted("""
                    <uid>990001</uid><firstName>Radomir Ilyich</firstName><lastName>VELKHANOV</lastName><sdnType>Individual</sdnType>
                    <akaList><aka><uid>7</uid><category>weak</category><lastName>GREY HERON</lastName></aka></akaList>
                    <dateOfBirthList><dateOfBirthItem><dateOfBirth>17 May 1964</dateOfBirth></dateOfBirthItem></dateOfBirthList>"""),
            "ofac-cons", OFAC.formatted("<uid>990002</uid><lastName>99420 CORP.</lastName><sdnType>Entity</sdnType>"),
            "un", """
                    <CONSOLIDATED_LIST dateGenerated="{uuuu-MM-dd}T00:00:09Z"><INDIVIDUALS><INDIVIDUAL>
                      <FIRST_NAME>ZAHIR</FIRST_NAME><SECOND_NAME>AL-MUGHAMMADI</SECOND_NAME><UN_LIST_TYPE>Sandbox</UN_LIST_TYPE>
                      <REFERENCE_NUMBER>SBi.001</REFERENCE_NUMBER><INDIVIDUAL_ALIAS><QUALITY/><ALIAS_NAME/></INDIVIDUAL_ALIAS>
                      <INDIVIDUAL_DATE_OF_BIRTH><TYPE_OF_DATE>BETWEEN</TYPE_OF_DATE><FROM_YEAR>1970</FROM_YEAR><TO_YEAR>1972</TO_YEAR></INDIVIDUAL_DATE_OF_BIRTH>
                    </INDIVIDUAL></INDIVIDUALS><ENTITIES/></CONSOLIDATED_LIST>""",
            "eu", """
                    <export xmlns="http://eu.europa.ec/fpi/fsd/export" generationDate="{uuuu-MM-dd}T15:29:22.497+02:00">
                      <sanctionEntity euReferenceNumber="EU.9900.01" logicalId="1"><regulation programme="SBX"/><subjectType code="enterprise"/>
                        <nameAlias wholeName="Aciers Volkhar Société Anonyme" strong="true"/>
                        <identification identificationTypeCode="regnumber" number="990 000 085" countryIso2Code="FR"/>
                      </sanctionEntity></export>""",
            "uk", """
                    <Designations><DateGenerated>{dd/MM/uuuu}</DateGenerated><Designation><UniqueID>SBX0001</UniqueID>
                      <Names><Name><Name1>Ludmila</Name1><Name6>ZVEZDOCHYOTOVA</Name6><NameType>Primary name</NameType></Name></Names>
                      <NonLatinNames><NonLatinName><NameNonLatinScript>Людмила Звездочётова</NameNonLatinScript></NonLatinName></NonLatinNames>
                      <RegimeName>The Sandbox Regulations</RegimeName><IndividualEntityShip>Individual</IndividualEntityShip>
                      <IndividualDetails><Individual><DOBs><DOB>15/08/19yy</DOB></DOBs></Individual></IndividualDetails>
                    </Designation></Designations>""");

    /** Stands for the edition's date, in the given pattern. */
    private static final Pattern DATE = Pattern.compile("\\{(.+?)}");

    private ListStandIns() {}

    static ResponseDefinitionBuilder answer(Call call) {
        return Optional.ofNullable(LISTS.get(call.lastSegment()))
                .map(ListStandIns::dated)
                .map(xml -> WireMock.ok().withHeader("Content-Type", "text/xml").withBody(xml.getBytes(UTF_8)))
                .orElseGet(WireMock::notFound);
    }

    /** An edition with a fixed date would one day be too old to clear anyone. */
    private static String dated(String xml) {
        LocalDate published = LocalDate.now(ZoneOffset.UTC).minusWeeks(3);
        return DATE.matcher(xml)
                .replaceAll(pattern -> published.format(DateTimeFormatter.ofPattern(pattern.group(1), Locale.ROOT)));
    }
}
