package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.deliver.AlertSender;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.deliver.DeliveryStatus.State;
import dev.gluetriage.deliver.Http;
import dev.gluetriage.deliver.Secrets;
import dev.gluetriage.deliver.slack.SlackClient;
import dev.gluetriage.deliver.slack.SlackDestination;
import dev.gluetriage.deliver.sns.SnsBulletin;
import dev.gluetriage.deliver.sns.SnsDestination;
import dev.gluetriage.deliver.sns.SnsFormat;
import dev.gluetriage.render.Bulletin;
import dev.gluetriage.render.Bulletin.Line;
import dev.gluetriage.render.Bulletin.Section;
import dev.gluetriage.settings.DestinationType;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.store.IncidentStore;
import dev.gluetriage.store.MemoryStore;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Time;
import dev.gluetriage.support.TimeBudget;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BulletinTest {
  private static final String LINK = "https://example.com/run?a=1&b=2";

  private final StandIn aws = new StandIn();
  private final MemoryStore table = new MemoryStore();

  @AfterEach
  void close() {
    aws.close();
  }

  private List<State> send(String id, Bulletin bulletin) {
    AlertSender sender =
        new AlertSender(
            List.of(
                new SnsDestination(
                    DestinationType.SNS, SnsDestination.publisher(aws.clients()), StandIn.TOPIC),
                new SlackDestination(
                    new SlackClient(
                        Secrets.of(aws.clients()),
                        Http.within(aws.clients().timeout()),
                        aws.slackApi()),
                    "slack")),
            Time.REAL);
    Deadline deadline = TimeBudget.of(Duration.ofMinutes(10)).until(TimeBudget.Phase.DELIVERY);
    Delivery delivery =
        new Delivery(new IncidentStore(table, Time.REAL, deadline), Time.REAL, deadline);
    return AlertSender.bulletins(
            sender.toAll(id, bulletin, Settings.DEFAULTS.routing().standard()), delivery)
        .stream()
        .map(DeliveryStatus::state)
        .toList();
  }

  private static Bulletin bulletin(int sections, int lines, String text) {
    Section section = new Section(text, Collections.nCopies(lines, new Line(text, LINK)));
    return new Bulletin("digest", text, Collections.nCopies(sections, section));
  }

  @Test
  void eachDestinationGetsAnIdOnceThoughAnotherFails() {
    Bulletin bulletin = bulletin(1, 1, "<!channel> `x` is broken");
    aws.failFirst(1, StandIn.SLACK, Reply.status(404, "no_service"));

    assertThat(send("monday", bulletin)).containsExactly(State.SENT, State.FAILED);
    assertThat(send("monday", bulletin)).containsExactly(State.SETTLED, State.SENT);
    assertThat(send("tuesday", bulletin)).containsExactly(State.SENT, State.SENT);

    assertThat(aws.sns).hasSize(2);
    assertThat(aws.sns.get(0).get("Message").asText()).contains("`x` is broken\n  " + LINK);
    assertThat(aws.slack.get(0).toString())
        .contains("`&lt;!channel&gt; ˋxˋ is broken` <https://example.com/run?a=1&amp;b=2|open>")
        .doesNotContain("<!channel>");
  }

  @ParameterizedTest
  @CsvSource({"3, 1000", "300, 2"})
  void aLongOneIsCutAndSaysSo(int sections, int lines) {
    Bulletin bulletin = bulletin(sections, lines, "語&\n".repeat(200));

    assertThat(send("monday", bulletin)).containsOnly(State.SENT);

    assertThat(aws.slack.get(0).get("blocks").toString()).contains("do not fit here");
    assertThat(aws.sns.get(0).get("Message").asText()).contains("do not fit here");
    assertThat(Samples.json(SnsBulletin.of(bulletin, SnsFormat.JSON).body()).get("kind").asText())
        .isEqualTo("digest");
    JsonNode chat = Samples.json(SnsBulletin.of(bulletin, SnsFormat.AMAZON_Q).body());
    assertThat(chat.at("/content/description").asText()).hasSizeBetween(1, 8_000);
    assertThat(chat.at("/content/title").asText()).hasSizeBetween(1, 250);
  }
}
