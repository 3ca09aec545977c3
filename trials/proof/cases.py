"""What trials/prove runs: a failing job for each sort of patch, and other ways to write its line at fault."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

JOBS = Path(__file__).resolve().parents[1] / "jobs"
LAKE = "/tmp/data-lake"


def is_scala(script: str) -> bool:
    return "\nobject GlueApp" in script


def edited(text: str, changes: dict[str, str]) -> str:
    for old, new in changes.items():
        if old not in text:
            raise ValueError(f"the script has no {old!r}")
        text = text.replace(old, new)
    return text


@dataclass(frozen=True)
class Variant:
    """A script that is patched from a copy of its case's recording, and is run only on small data."""

    name: str
    script: str
    declined: bool = False  # whether the product should give no patch
    spoil: dict[str, str] = field(default_factory=dict)  # patterns to replace, so that the patch is wrong
    tables: dict[str, str] | None = None  # in place of the job's


@dataclass(frozen=True)
class Case:
    name: str
    job: str
    mark: str  # what only this sort of patch says in its title
    changes: dict[str, str] = field(default_factory=dict)
    conf: dict[str, str] = field(default_factory=dict)
    scala: str = ""  # runs in place of the job's script

    @property
    def script(self) -> str:
        return self.scala or edited((JOBS / self.job / "script.py").read_text(encoding="utf-8"), self.changes)

    def variant(self, name: str, changes: dict[str, str]) -> Variant:
        return Variant(name, edited(self.script, changes))


JOIN = 'vehicles.join(faults, "vehicle_id", "left")'
SCALA = f"""\
import org.apache.spark.sql.{{DataFrame, SparkSession}}

object GlueApp {{
  def reports(vehicles: DataFrame, faults: DataFrame): DataFrame =
    vehicles.join(faults, Seq("vehicle_id"), "inner")

  def main(args: Array[String]): Unit = {{
    val spark = SparkSession.builder.appName("fleet-fault-reports").getOrCreate()
    val vehicles = spark.read.parquet("{LAKE}/fleet/vehicles")
    val faults = spark.read.parquet("{LAKE}/fleet/faults")
    reports(vehicles, faults).write.mode("overwrite").parquet("{LAKE}/out/fault_reports")
    spark.stop()
  }}
}}
"""

SALT_RIGHT = Case("salt-right", "fleet-fault-reports", "Salt")
SALT_LEFT = Case("salt-left", "fleet-fault-reports", "Salt", {JOIN: 'faults.join(vehicles, "vehicle_id", "right")'})
SALT_EXPRESSION = Case(
    "salt-expression",
    "fleet-fault-reports",
    "Salt",
    {JOIN: 'vehicles.join(faults, vehicles["vehicle_id"] == faults["vehicle_id"]).drop(faults["vehicle_id"])'},
    {"spark.sql.autoBroadcastJoinThreshold": "-1"},
)
SALT_SCALA = Case("salt-scala", "fleet-fault-reports", "Salt", {}, SALT_EXPRESSION.conf, SCALA)
BROADCAST = Case(
    "broadcast",
    "ticket-customer-view",
    "broadcast hint",
    {"join(customers": "join(F.broadcast(customers)"},
    {"spark.sql.autoBroadcastJoinThreshold": "10m"},
)
BROADCAST_SQL = Case(
    "broadcast-sql",
    "ticket-customer-view",
    "broadcast hint",
    {
        'view = tickets.where(F.col("priority") > 0).join(customers, "customer_id", "left")': (
            'tickets.createOrReplaceTempView("tickets")\n'
            'customers.createOrReplaceTempView("customers")\n'
            'view = spark.sql("SELECT /*+ BROADCAST(c) */ * FROM tickets t LEFT JOIN customers c USING (customer_id)")'
        )
    },
    BROADCAST.conf,
)
COALESCE = Case("coalesce", "pension-statement-export", "Remove the coalesce")
REPARTITION = Case("repartition", "address-check-handover", "into a repartition")
CACHE = Case("cache", "claims-audit-summary", "Do not cache")
CHECKPOINT = Case("checkpoint", "loan-balance-forecast", "checkpoint")
JDBC = Case("jdbc", "meter-reading-import", "ranges")
CASES = [
    SALT_RIGHT,
    SALT_LEFT,
    SALT_EXPRESSION,
    SALT_SCALA,
    BROADCAST,
    BROADCAST_SQL,
    COALESCE,
    REPARTITION,
    CACHE,
    CHECKPOINT,
    JDBC,
]

# Each job's small tables. The first column is the key. A Derby table is named after its database.
AWKWARD = "tags map<string,int>, photo binary, `axle.load` double, `seen at` timestamp, parts array<struct<n:int>>"
FLEET = {
    "fleet/vehicles": f"vehicle_id long, region string, depot string, {AWKWARD}",
    "fleet/faults": "vehicle_id long, region string, fault_id long, codes map<int,binary>, `a.b` binary, `a b` date",
}
TABLES = {
    "fleet-fault-reports": FLEET,
    "ticket-customer-view": {
        "crm/tickets": "customer_id long, priority long",
        "crm/customers": "customer_id long, profile string",
    },
    "pension-statement-export": {"pensions/statements": "scheme long, member_id long, statement string"},
    "address-check-handover": {"post/addresses": "address_id long, postcode string"},
    "claims-audit-summary": {"insurance/claims": "branch_id long, peril long, amount double"},
    "loan-balance-forecast": {"lending/loans": "loan_id long, balance double, instalment double, monthly_rate double"},
    "meter-reading-import": {"meters/billing#READINGS": "READING_ID long, TARIFF long, UNITS long"},
}

JOIN_TYPES = ["inner", "left", "right", "full", "left_semi", "left_anti"]
SPLITS = {"left": {"inner", "left", "left_semi", "left_anti"}, "right": {"inner", "right"}}


def joins(hot: str) -> list[Variant]:
    """Every join type by name, by list and by expression, in Python and in Scala."""
    left, right = ("faults", "vehicles") if hot == "left" else ("vehicles", "faults")
    python = {
        "name": '"vehicle_id"',
        "list": '["region", "vehicle_id"]',
        "expression": (
            f'({left}["vehicle_id"] == {right}["vehicle_id"]) & {left}["region"].eqNullSafe({right}["region"])'
        ),
    }
    scala = {
        "name": '"vehicle_id"',
        "list": 'Seq("region", "vehicle_id")',
        "expression": f'{left}("vehicle_id") === {right}("vehicle_id") && {left}("region") <=> {right}("region")',
    }
    variants = []
    for how in JOIN_TYPES:
        one_pass = how in SPLITS[hot]
        two_passes = hot == "left" or how not in ("left_semi", "left_anti")
        for form, on in python.items():
            script = python_join(f'{left}.join({right}, {on}, "{how}")')
            patched = one_pass or (two_passes and form != "expression")
            variants.append(Variant(f"{how} by {form}", script, not patched))
        for form, on in scala.items():
            join = f'{left}.join({right}, {on}, "{how}")'
            script = edited(SCALA, {'vehicles.join(faults, Seq("vehicle_id"), "inner")': join})
            variants.append(Variant(f"Scala, {how} by {form}", script, not one_pass))
    return variants


def python_join(join: str) -> str:
    return edited(SALT_RIGHT.script, {JOIN + '.withColumn("has_fault", F.col("fault_id").isNotNull())': join})


def fleet(old: str, vehicles: str, faults: str) -> dict[str, str]:
    return {name: edited(FLEET[name], {old: new}) for name, new in zip(FLEET, (vehicles, faults))}


def variants(case: Case) -> list[Variant]:
    own = Variant("as it failed", case.script)
    if case is SALT_LEFT:
        return [own, *joins("left")]
    if case is SALT_RIGHT:
        text_keys = fleet("vehicle_id long", "vehicle_id long", "vehicle_id string")
        return [
            own,
            *joins("right"),
            Variant("text keys against numbers", case.script, tables=text_keys),
            Variant(
                "spoilt: a salt without the key",
                case.script,
                spoil={r"\{', '.join\(keys\)\}, ": ""},
                tables=text_keys,
            ),
            Variant(
                "a dot and a space in a key's name",
                python_join('vehicles.join(faults, ["vehicle_id", "depot.region code"], "left")'),
                tables=fleet("region string", "`depot.region code` string", "`depot.region code` string"),
            ),
            Variant(
                "in a chain, with aliases and keywords",
                python_join(
                    'vehicles.alias("v").join(other=faults.alias("f"), how="full", on="vehicle_id")'
                    '.select("v.depot", "f.codes")'
                ),
            ),
            Variant(
                "all of a side by its alias",
                python_join('vehicles.join(faults.alias("f"), "vehicle_id", "full").select("depot", "f.*")'),
                True,
            ),
            Variant(
                "an aggregated hot side",
                python_join('vehicles.join(faults.groupBy("vehicle_id", "fault_id").count(), "vehicle_id")'),
            ),
            Variant("a sampled hot side", python_join('vehicles.join(faults.sample(0.5), "vehicle_id", "left")'), True),
            Variant(
                "spoilt: a left join that repeats every row for every salt",
                case.script,
                spoil={r"left = left\.join\(.*": 'left = left.crossJoin(other.select("_salt").distinct())'},
            ),
        ]
    if case is BROADCAST:
        return [
            *(case.variant(f"{how}, by a call", {'"left"': f'"{how}"'}) for how in JOIN_TYPES),
            case.variant("by hint()", {"F.broadcast(customers)": 'customers.hint("broadcast")'}),
        ]
    if case is COALESCE:
        ordered = edited(case.script, {"coalesce(1)": 'coalesce(1).sortWithinPartitions("member_id")'})
        return [own, Variant("before a sort within partitions", ordered, True)]
    if case is CACHE:
        return [
            own,
            case.variant("by persist()", {".cache()": ".persist()"}),
            Variant("of a sample", edited(case.script, {".cache()": ".sample(0.5).cache()"}), True),
        ]
    if case is CHECKPOINT:
        # Without its patch, the plan of all 36 rounds cannot be run even on no rows.
        return [
            case.variant("7 counted rounds", {"range(36)": "range(7)"}),
            case.variant("over a list", {"range(36)": '["jan", "feb", "mar"]'}),
        ]
    if case is JDBC:
        load = 'format("jdbc").option("url", URL).option("dbtable", "READINGS").load()'
        query = edited(case.script, {'"dbtable", "READINGS"': '"query", "SELECT * FROM READINGS"'})
        return [own, case.variant("by jdbc()", {load: 'jdbc(URL, "READINGS")'}), Variant("of a query", query, True)]
    return [own]
