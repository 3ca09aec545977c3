package dev.gluetriage.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoutingMistakesTest {
  private static final String OWN = "111122223333";

  @TempDir Path scratch;

  /** A line ends at each "~". */
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
      routes:~- jobs: a-*, b-* => :2: jobs "a-*, b-*" is read as one name. For a list, write [a-*, b-*]
      routes:~- jobs: a-* b-* => :2: jobs "a-* b-*" is read as one name. For a list, write [a-*, b-*]
      routes:~- jobs: ["a;*-b"] => For a list, write [a, "*-b"]
      routes:~- tags:~    team: a, b => :3: team "a, b" is read as one value
      routes:~- jobs:~  - a~  - etl-.* => :4: jobs "etl-.*" is not read as a regular expression
      routes:~- jobs: ^etl => :2: jobs "^etl" is not read
      routes:~- jobs: a|b => :2: jobs "a|b" is not read
      routes:~- jobs: etl-[0-9] => is not read
      routes:~- jobs: etl-\\d+ => is not read
      routes:~- jobs: etl-? => is not read
      routes:~- jobs: etl-{a,b} => is not read
      routes:~- jobs: etl-*~- jobs: etl-daily-* => :3: jobs "etl-daily-*" is never reached: route 1 takes
      routes:~- jobs: etl-*~- jobs: [web, etl-daily] => :3: jobs "etl-daily" is never reached
      routes:~- jobs: "*"~- tags: {team: a} => :3: routes has an entry that is never reached
      routes:~- kinds: memory.*~- kinds: disk.*~- {jobs: a, kinds: [memory.driver, disk.full]} => :4: jobs "a" is never reached: route 1 or 2
      routes:~- tags: {team: "*"}~- tags: {team: a, tier: b} => :3: routes has an entry that is never reached
      routes:~- jobs: a*~- {jobs: ab, muteUntil: 2099-01-01} => :3: jobs "ab" is never reached
      routes:~- {jobs: a*, deadline: 6am, continue: true}~- {jobs: ab, deadline: 7am} => gets its deadline from route 1
      routes:~- jobs: a-*~- tags: {team: b}~- {tags: {tier: 1}, pagerDutySecret: p} => :4: routes has an entry that does not page for a run that route 1 or 2 takes first. Move route 3 up, with continue: true.
      routes:~- {jobs: a, pagerDutySecret: q}~- {tags: {tier: 1}, also: [{pagerDutySecret: p}]} => does not page for a run that route 1
      pagerDutySecret: p~routes:~- {jobs: a, pageAfter: 3}~- {tags: {tier: 1}, pageAfter: 1} => does not page for a run that route 1
      routes:~- jobs: a-*~- {jobs: [b, "*-prod"], pagerDutySecret: p} => :3: jobs "*-prod" does not page
      routes:~- jobs: "*"~- {tags: {tier: 1}, pagerDutySecret: p} => takes all of its runs first. Move route 2 up, with continue: true.
      routes:~- {jobs: a, pagerDutySecret: p}~- {tags: {tier: 1}, pagerDutySecret: p, severity: critical} => pages at a lower severity for a run that route 1 takes first. Move route 2 up
      pagerDutySecret: p~routes:~- jobs: a-*~- {tags: {tier: 1}, severity: critical} => :4: routes has an entry that pages at a lower severity
      pagerDutySecret: p~routes:~- {jobs: a*, continue: true}~- {jobs: ab, pagerDutySecret: none} => :3: continue makes this route page with the pager at the top of the file, whatever route 2 says. Name the pager in route 1, or give it none
      pagerDutySecret: p~routes:~- {jobs: a*, continue: true}~- {jobs: ab, pageAfter: 3}~- {jobs: ac, pagerDutySecret: q} => whatever route 2 or 3 says
      pagerDutySecret: p~routes:~- {jobs: a*, continue: true}~- {jobs: ab, severity: info} => whatever route 2 says
      pagerDutySecret: p~routes:~- {jobs: a*, continue: true}~- {jobs: ab, muteUntil: 2099-01-01} => whatever route 2 says
      also: [{pagerDutySecret: p}]~routes:~- {jobs: a*, continue: true}~- {jobs: ab, also: []} => whatever route 2 says
      routes:~- {jobs: a, severity: info} => :2: severity pages no one
      slackSecret: none~routes:~- {jobs: a, slackChannel: c} => :3: slackChannel gets nothing
      routes:~- accounts: 4444-5555-6666 => :2: accounts names 444455556666, which the top-level accounts does not list
      accounts:~- id: 444455556666~  regions: [eu-west-1, eu-wset-2] => :3: regions names eu-wset-2, which this release does not know as a Region
      routes:~- jobs: a~  topic: arn:aws:sns:eu-west1:111122223333:t => :3: topic names eu-west1
      slackSecret: arn:aws:secretsmanager:eu-wets-1:111122223333:secret:s => :1: slackSecret names eu-wets-1
      """)
  void aMistakeIsReportedWithItsLine(String yaml, String complaint) throws IOException {
    assertThat(mistakes(yaml, OWN)).singleElement().asString().contains(complaint);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "routes:~- jobs: [a-*, b-*]",
        "pagerDutySecret: p~routes:~- {jobs: a-*, severity: critical}~- {tags: {tier: 1}, severity: error}",
        "pagerDutySecret: p~routes:~- {jobs: a-test, severity: info}~- {jobs: a-*, severity: critical}",
        "pagerDutySecret: p~routes:~- {jobs: a*, continue: true}~- {jobs: ab, slackChannel: c}",
        "pagerDutySecret: p~routes:~- {jobs: a*, continue: true}~- {jobs: b, pagerDutySecret: none}",
        "pagerDutySecret: p~routes:~- {jobs: a*, continue: true, pagerDutySecret: none}~- {jobs: ab, pageAfter: 3}",
        "pagerDutySecret: p~routes:~- {jobs: a*, continue: true, pagerDutySecret: p}~- {jobs: ab, pagerDutySecret: none}",
        "pagerDutySecret: p~routes:~- {jobs: a*, continue: true, pageAfter: 3}~- {jobs: ab, severity: info}",
        "routes:~- {tags: {tier: 1}, pagerDutySecret: p, continue: true}~- jobs: a-*",
        "routes:~- {jobs: a-*, continue: true}~- {tags: {tier: 1}, pagerDutySecret: p}",
        "routes:~- {jobs: a-*, muteUntil: 2099-01-01}~- {tags: {tier: 1}, pagerDutySecret: p}",
        "routes:~- {jobs: a-*, pagerDutySecret: p}~- {tags: {tier: 1}, pagerDutySecret: p}",
        "routes:~- jobs: [a-test, b-*]~- {jobs: a-*, pagerDutySecret: p}",
        "routes:~- jobs: '*-dev'~- {jobs: '*-prod', pagerDutySecret: p}",
        "routes:~- tags: {team: a}~- {tags: {team: b}, pagerDutySecret: p}",
        "routes:~- kinds: disk.*~- {kinds: memory.*, pagerDutySecret: p}",
        "accounts: 444455556666~routes:~- accounts: 444455556666~- {accounts: 111122223333, pagerDutySecret: p}",
        "pagerDutySecret: p~routes:~- {jobs: a-*, pagerDutySecret: none}~- tags: {team: b}",
        "routes:~- {jobs: a*, continue: true}~- jobs: ab",
        "routes:~- jobs: ['Daily load (EU) *', '[prod] load', '* daily *', v1.2-*, c++, etl.**]",
        "routes:~- jobs: etl-daily-*~- jobs: etl-*",
        "routes:~- jobs: etl-*-eu~- jobs: etl-*",
        "routes:~- {jobs: a*, muteUntil: 2099-01-01}~- jobs: ab",
        "routes:~- {jobs: a*, kinds: memory.*}~- jobs: ab",
        "routes:~- {jobs: a*, tags: {team: a}}~- jobs: ab",
        "routes:~- {jobs: a*, accounts: 111122223333}~- jobs: ab",
        "accounts: 444455556666~routes:~- accounts: 444455556666",
        "organization: o-a1b2c3d4e5~routes:~- accounts: 444455556666",
        "accounts: [{id: 444455556666, regions: eu-west-1}]~slackSecret: a/name"
      })
  void aNearMissIsNot(String yaml) throws IOException {
    assertThat(mistakes(yaml, OWN)).isEmpty();
  }

  @Test
  void anUnlistedAccountMayBeTheStacksOwn() throws IOException {
    assertThat(mistakes("routes:~- accounts: " + OWN, null))
        .singleElement()
        .asString()
        .endsWith("unless it is the stack's own.");
  }

  @Test
  void aFileWithAMistakeKeepsItsRoutesAndTheirMeaning() throws IOException {
    Routing routing = read("routes:~- jobs: a-*, b-*~  muteUntil: 2099-01-01~- jobs: c").routing();

    assertThat(routing.routes(OWN, "a-1", Map.of(), "unknown", Instant.EPOCH).get(0).muted())
        .isFalse();
    assertThat(routing.routes(OWN, "c", Map.of(), "unknown", Instant.EPOCH).get(0).number())
        .isEqualTo(2);
  }

  @Test
  void aRouteIsCalledUnreachableExactlyIfNoNameReachesIt() throws IOException {
    Random random = new Random(16);
    for (int round = 0; round < 200; round++) {
      List<String> patterns =
          Stream.generate(
                  () ->
                      random
                          .ints(1 + random.nextInt(3), 0, 3)
                          .mapToObj(at -> "ab*".substring(at, at + 1))
                          .collect(Collectors.joining()))
              .limit(2)
              .toList();
      String yaml = "routes:~- jobs: '%s'~- jobs: '%s'".formatted(patterns.get(0), patterns.get(1));
      Routing routing = read(yaml).routing();
      boolean reached =
          Stream.of("", "a", "b", "c", "ab")
              .map(filling -> patterns.get(1).replace("*", filling))
              .anyMatch(
                  job ->
                      routing.routes(OWN, job, Map.of(), "unknown", Instant.EPOCH).get(0).number()
                          == 2);

      assertThat(mistakes(yaml, OWN)).as(yaml).hasSize(reached ? 0 : 1);
    }
  }

  private List<String> mistakes(String yaml, String own) throws IOException {
    return RoutingMistakes.of(read(yaml), () -> List.of("eu-west-1"), own).stream()
        .map(RoutingMistakes.Mistake::text)
        .toList();
  }

  private Settings read(String yaml) throws IOException {
    return Settings.read(Files.writeString(scratch.resolve("s.yaml"), yaml.replace('~', '\n')));
  }
}
