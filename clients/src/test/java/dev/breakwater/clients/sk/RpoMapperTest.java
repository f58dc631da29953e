package dev.breakwater.clients.sk;

import static dev.breakwater.clients.Mappings.TODAY;
import static dev.breakwater.clients.Mappings.answer;
import static dev.breakwater.clients.Mappings.number;
import static dev.breakwater.clients.Mappings.outcome;
import static dev.breakwater.clients.Mappings.wire;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.source.Outcome;
import org.junit.jupiter.api.Test;

class RpoMapperTest {
    private static final RegistrationNumber NUMBER = number("SK", "99000038");

    @Test
    void anUnfamiliarLegalStatusIsNotTakenForActive() {
        RpoWire.Entity entity = wire(RpoWire.Entity.class, """
                {'id':1,'identifiers':[{'value':'99000038'}],'fullNames':[{'value':'Modrá Fujara s. r. o.'}],
                 'legalStatuses':[{'value':{'code':'7'}}]}""");

        assertThat(answer(RpoMapper.record(NUMBER, entity, TODAY)).company().status())
                .isEqualTo(CompanyStatus.UNKNOWN);
    }

    @Test
    void twoLivingEntitiesWithOneNumberAreNoAnswer() {
        RpoWire.Results reply = wire(RpoWire.Results.class, """
                {'results':[{'id':1,'identifiers':[{'value':'99000038'}],'fullNames':[]},
                            {'id':2,'identifiers':[{'value':'99000038'}],'fullNames':[]}]}""");

        assertThat(outcome(RpoMapper.id(NUMBER, reply, TODAY))).isEqualTo(Outcome.BAD_REPLY);
    }
}
