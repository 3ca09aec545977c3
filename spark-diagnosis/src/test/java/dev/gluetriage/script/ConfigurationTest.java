package dev.gluetriage.script;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ConfigurationTest {
  private static final String START =
      """
      import functools, json, sys; from dataclasses import dataclass, field
      from awsglue.utils import getResolvedOptions; a = spark.table("a"); b = spark.table("b")
      """;

  private static final Map<String, String> MODULES =
      Map.of(
          "kit/__init__.py", "from . import joins\n",
          "kit/joins.py",
              """
              from .io import sinks
              def publish(df, other, to, **kwargs):
                  if kwargs.pop("small", False):
                      other = F.broadcast(other)
                  sinks.save(df.join(other, **kwargs), **to)
              """,
          "kit/io/sinks.py",
              """
              def save(df, path, by=()):
                  if by:
                      df = df.repartition(*by)
                  df.write.parquet(path)
              """);

  @Test
  void aStepInAPackageKnowsItsOwnLineAndTheScripts() {
    Flow flow =
        flow(
            """
            import kit.io.sinks
            kit.joins.publish(a, b, {"path": "s3://one"}, on="k", small=True)
            kit.joins.publish(a, b, {"path": "s3://two", "by": ["day"]}, on=["m"])
            """);

    assertThat(shown(flow))
        .containsExactly(
            "BROADCAST", "JOIN k", "WRITE s3://one", "JOIN m", "REPARTITION day", "WRITE s3://two");
    assertThat(flow.all(Operation.WRITE).map(Step::site))
        .extracting(at -> at.file().module() + ":" + at.line() + " " + at.inScript().line())
        .containsExactly("kit/io/sinks.py:4 4", "kit/io/sinks.py:4 5");
    assertThat(flow.steps()).noneMatch(step -> step.sideEffect() == SideEffect.UNKNOWN);
    assertThat(flow.withEveryBranch().all(Operation.REPARTITION)).hasSize(2);
  }

  @Test
  void aDataClassGivesItsFieldsAndTheirDefaults() {
    assertThat(
            shown(
                flow(
                    """
                    @dataclass
                    class Lookup:
                        keys: list = field(default_factory=lambda: ["id"])
                        small: bool = field(default=False)
                    for one in [Lookup(), Lookup(["k"], small=True)]:
                        a = a.join(F.broadcast(b) if one.small else b, one.keys)
                    """)))
        .containsExactly("JOIN id", "BROADCAST", "JOIN k");
  }

  @Test
  void aListOfStepsInJsonIsFollowedByName() {
    assertThat(
            shown(
                flow(
                    """
                    class Runner:
                        def do_join(self, df, on, small, **rest):
                            keys = [on] if isinstance(on, str) else on
                            return df.join(F.broadcast(b) if small else b, keys)
                        def do_save(self, df, **step):
                            if "by" in step:
                                df = df.repartition(step["by"])
                            df.write.parquet(step.get("to") or "s3://usual")
                    for step in json.loads('''[{"do": "join", "on": "k", "small": false},
                        {"do": "join", "on": ["m", "n"], "small": true}, {"do": "save", "to": "s3://out"}]'''):
                        a = getattr(Runner(), "do_" + step["do"])(a, **step)
                    """)))
        .containsExactly("JOIN k", "BROADCAST", "JOIN m,n", "WRITE s3://out");
  }

  @Test
  void aRegistryOfClassesAndAPartialAreFollowed() {
    assertThat(
            shown(
                flow(
                    """
                    KINDS = {}
                    def register(kind):
                        KINDS["join"] = kind
                        return kind
                    @register
                    class Joiner:
                        def __init__(self, **spec):
                            for name, value in spec.items():
                                setattr(self, name, value)
                        def run(self, df): return df.join(b, self.on)
                    a = KINDS["join"](on="k").run(a)
                    a.transform(functools.partial(lambda df, by: df.repartition(by), by="day"))
                    """)))
        .containsExactly("JOIN k", "REPARTITION day");
  }

  @Test
  void whatTheScriptDoesNotWriteOutDecidesNothing() {
    assertThat(
            shown(
                flow(
                    """
                    args = getResolvedOptions(sys.argv, ["by"])
                    if not args["by"]: a.repartition("one")
                    if args["by"] not in ["day"]: a.repartition("two")
                    late = [name for name in ["x"] if name in a.columns]
                    if not late: a.repartition("three")
                    if late: a.repartition("four")
                    """)))
        .hasSize(4);
  }

  @Test
  void onlyTheSelectedFrameOfACollectionFeedsTheWrite() {
    Flow flow =
        flow(
            """
            def custom(dfc):
                rows = dfc.select(list(dfc.keys())[0])
                return DynamicFrameCollection({"in": rows.join(["k"], ["id"], b), "out": rows.join(["x"], ["x"], b)}, glueContext)
            kept = SelectFromCollection.apply(dfc=custom(DynamicFrameCollection({"a": a}, glueContext)), key="in")
            one = Coalesce.apply(Join.apply(kept, from_elsewhere, "m", "n"), 1)
            glueContext.write_dynamic_frame.from_catalog(one, "db", "t")
            """);
    Step write = flow.all(Operation.WRITE).findFirst().orElseThrow();

    assertThat(write.upstream(Operation.JOIN).map(Step::keys))
        .containsExactly(List.of("m", "n"), List.of("k", "id"));
    assertThat(write.upstream(Operation.COALESCE).map(Step::partitionCount)).containsExactly("1");
  }

  @Test
  void aCoalesceThatShufflesIsARepartition() {
    assertThat(shown(flow("Coalesce.apply(a, 1, shuffle=True)\nCoalesce.apply(a, 1, False)")))
        .containsExactly("REPARTITION");
  }

  private static Flow flow(String script) {
    return Flow.of(START + script, MODULES, Map.of("--by", "day")).orElseThrow();
  }

  private static List<String> shown(Flow flow) {
    Set<Operation> wanted =
        Set.of(Operation.JOIN, Operation.BROADCAST, Operation.REPARTITION, Operation.WRITE);
    return flow.stepsOfRun().stream()
        .filter(step -> wanted.contains(step.operation()))
        .map(step -> step.operation() + " " + String.join(",", step.keys()) + step.target())
        .map(String::strip)
        .toList();
  }
}
