package dev.gluetriage.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.support.Yaml;
import java.io.ByteArrayInputStream;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContinueTest {
  private static final String ACCOUNT = "111122223333";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {jobs: a}, {jobs: a}                                        | [1]    | [1]    | false
          {jobs: a, continue: true}, {jobs: b}, {jobs: a}, {jobs: a}  | [1, 3] | [1, 3] | false
          {jobs: a, continue: true}, {jobs: b}                        | [1]    | [1]    | false
          {jobs: b, continue: true}                                   | [0]    | [0]    | false
          {jobs: a, continue: true}, {tags: {team: x}}                | [1]    | [1]    | true
          {jobs: a, continue: false}, {tags: {team: x}}               | [1]    | [1]    | false
          {kinds: disk.*, continue: true}                             | [1]    | [1, 0] | false
          {jobs: a, continue: true}, {kinds: memory.*}                | [1]    | [1, 2] | false
          """)
  void aRunGoesOnToTheNextRouteThatMatches(
      String routes, String ofRun, String ofJob, boolean needsTags) {
    Routing routing = read(routes);

    assertThat(taken(routes).stream().map(Route::number).toList()).hasToString(ofRun);
    assertThat(
            routing.routesOf(ACCOUNT, "a", Map.of(), Instant.EPOCH).stream()
                .map(Route::number)
                .toList())
        .hasToString(ofJob);
    assertThat(routing.needsTags(ACCOUNT, "a", "disk.full", Instant.EPOCH)).isEqualTo(needsTags);
  }

  @Test
  void aPlaceKeepsItsIndexWhicheverOtherRoutesMatch() {
    String last =
        "{jobs: a, continue: true, slackChannel: c, also: [{teamsSecret: t}]}, {jobs: a, slackChannel: d, also: [{teamsSecret: u}]}";

    assertThat(taken("{jobs: a, continue: true}, " + last))
        .flatExtracting(ContinueTest::places)
        .containsExactly(10, 20, 21, 0, 1);
    assertThat(taken("{jobs: c}, {jobs: b, continue: true}, " + last))
        .flatExtracting(ContinueTest::places)
        .containsExactly(20, 21, 0, 1);
  }

  @Test
  void aSharedTargetIsToldOnceWithTheMentionsOfBoth() {
    List<Route> taken =
        taken(
            """
            {jobs: a, continue: true, slackChannel: c, mention: here, teamsSecret: t, email: a@x.org},
            {jobs: a, slackChannel: c, mention: channel, teamsSecret: t, email: [a@x.org, b@x.org]}""");

    assertThat(targets(taken.get(0).targets()))
        .containsExactlyInAnyOrder(
            "Slack c", "the stack's topic", "Teams with the secret t", "a@x.org");
    assertThat(targets(taken.get(1).targets())).containsExactly("b@x.org");
    assertThat(taken.get(0).targets().get(0).mentions()).containsExactly("<!here>", "<!channel>");
  }

  @Test
  void mentionsStayInTheirOwnChannel() {
    assertThat(
            taken(
                "{jobs: a, continue: true, mention: here}, {jobs: a, slackChannel: c, mention: channel}"))
        .extracting(route -> route.targets().get(0).mentions())
        .containsExactly(List.of("<!here>"), List.of("<!channel>"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          pagerDutySecret: p, pageAfter: 3          | pagerDutySecret: p  | PagerDuty as error with the secret p
          pagerDutySecret: p, muteUntil: 2099-01-01 | pagerDutySecret: p  | PagerDuty as error with the secret p
          snsRecoveries: false                      | snsRecoveries: true | the stack's topic
          """)
  void theRouteThatAsksForMoreKeepsASharedTarget(String first, String second, String target) {
    List<Route> taken =
        taken("{jobs: a, continue: true, %s}, {jobs: a, %s}".formatted(first, second));

    assertThat(taken)
        .filteredOn(route -> !route.muted() && targets(route.targets()).contains(target))
        .extracting(Route::number)
        .containsExactly(2);
  }

  @Test
  void warningsAreSharedApartFromFailures() {
    List<Route> taken =
        taken(
            """
            {jobs: a, continue: true, slackChannel: c, warningsTo: {teamsSecret: t}},
            {jobs: a, slackChannel: c, teamsSecret: t}""");

    assertThat(targets(taken.get(0).forWarnings())).containsExactly("Teams with the secret t");
    assertThat(targets(taken.get(1).forWarnings()))
        .containsExactlyInAnyOrder("Slack c", "the stack's topic");
  }

  private static List<String> targets(List<Target> targets) {
    return targets.stream().map(Target::description).toList();
  }

  private static List<Integer> places(Route route) {
    return route.targets().stream().map(Target::place).distinct().toList();
  }

  private static List<Route> taken(String routes) {
    return read(routes).routes(ACCOUNT, "a", Map.of(), "disk.full", Instant.EPOCH);
  }

  private static Routing read(String routes) {
    byte[] file = ("routes: [" + routes.replace('\n', ' ') + "]").getBytes(UTF_8);
    return Routing.read(Yaml.parse("s.yaml", new ByteArrayInputStream(file)));
  }
}
