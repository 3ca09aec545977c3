"""What trials/prove runs: a failing job for each sort of patch, and other ways to write its line at fault."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

JOBS = Path(__file__).resolve().parents[1] / "jobs"
LAKE = "/tmp/data-lake"
MODULE = "# helpers.py\n"  # What follows this line of a script is its module.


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
BY_EXPRESSION = 'vehicles.join(faults, vehicles.vehicle_id == faults.vehicle_id, "left").drop(faults.vehicle_id)'
SALT_UNMATCHED = Case("salt-unmatched", "fleet-fault-reports", "Salt", {JOIN: BY_EXPRESSION}, SALT_EXPRESSION.conf)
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
EXPORT = 'export.write.mode("overwrite").partitionBy("scheme").parquet(f"{LAKE}/out/statements")\nspark.stop()\n'
MODULE_KEYS = Case(
    "module-repartition",
    "pension-statement-export",
    "Remove the repartition",
    {
        "functions as F\n": "functions as F\nimport helpers\n",
        ".coalesce(1)": '.withColumn("fund", F.expr("if(member_id % 20 = 0, pmod(hash(member_id), 60), 0)"))',
        EXPORT: f"""\
helpers.publish(export, ["fund"], f"{{LAKE}}/out/funds")
spark.stop()
{MODULE}def publish(frame, columns, path):
    if columns:
        frame = frame.repartition(*columns)
    frame.write.mode("overwrite").partitionBy(*columns).parquet(path)
""",
    },
    {"spark.sql.shuffle.partitions": "16", "spark.sql.adaptive.coalescePartitions.enabled": "false"},
)
TO_ONE = 'Repartition.apply(frame=rows, num_partitions=1, transformation_ctx="one")'
DYNAMIC = Case(
    "dynamic-repartition",
    "pension-statement-export",
    "Remove the",
    {
        "functions as F\n": (
            "functions as F\n"
            "from awsglue.context import GlueContext\n"
            "from awsglue.dynamicframe import DynamicFrame\n"
            "from awsglue.transforms import *\n"
        ),
        ".coalesce(1)": "",
        EXPORT: f"""\
glue = GlueContext(spark.sparkContext)
rows = DynamicFrame.fromDF(export, glue, "rows")
single = {TO_ONE}
target = {{"path": f"{{LAKE}}/out/by_scheme", "partitionKeys": ["scheme"]}}
glue.write_dynamic_frame.from_options(frame=single, connection_type="s3", connection_options=target, format="parquet")
spark.stop()
""",
    },
)
CACHE = Case("cache", "claims-audit-summary", "Do not cache")
CHECKPOINT = Case("checkpoint", "loan-balance-forecast", "checkpoint")
JDBC = Case("jdbc", "meter-reading-import", "ranges")
CASES = [
    SALT_RIGHT,
    SALT_LEFT,
    SALT_EXPRESSION,
    SALT_UNMATCHED,
    SALT_SCALA,
    BROADCAST,
    BROADCAST_SQL,
    COALESCE,
    REPARTITION,
    MODULE_KEYS,
    DYNAMIC,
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
            variants.append(Variant(f"{how} by {form}", script, not (one_pass or two_passes)))
        for form, on in scala.items():
            join = f'{left}.join({right}, {on}, "{how}")'
            script = edited(SCALA, {'vehicles.join(faults, Seq("vehicle_id"), "inner")': join})
            variants.append(Variant(f"Scala, {how} by {form}", script, not one_pass))
    return variants


def python_join(join: str) -> str:
    return edited(SALT_RIGHT.script, {JOIN + '.withColumn("has_fault", F.col("fault_id").isNotNull())': join})


def as_teams_write() -> list[Variant]:
    """Joins by expression with a hot right side, and what is done to their columns afterwards."""
    on = "vehicles.vehicle_id == faults.vehicle_id"
    patched = {
        "all of a side": f'vehicles.join(faults, {on}, how="left").select(vehicles["*"], faults["fault_id"])',
        "aliases": (
            'vehicles.alias("v").join(faults.alias("f"), (F.col("v.vehicle_id") == F.col("f.vehicle_id"))'
            ' & (F.col("f.fault_id") > 3), "left_outer").select("v.depot", "f.*")'
        ),
        "full, by a list of conditions": (
            f'vehicles.join(faults, on=[{on}, vehicles.region == faults.region], how="full").drop(vehicles.region)'
        ),
        "first in a chain": (
            f'vehicles.join(faults, {on}, "left")'
            '.join(spark.range(5), faults.fault_id == F.col("id"), "left").where(faults.region.isNull())'
        ),
        "with its own totals": (
            'totals.join(faults, totals.vehicle == faults.vehicle_id, "left").select(totals["*"], "fault_id")'
        ),
        "with its own totals on the right": (
            'faults.join(totals, faults.vehicle_id == totals.vehicle, "left").drop(totals.vehicle).drop(faults.region)'
        ),
        "inner, with its own totals": "totals.join(faults, totals.vehicle == faults.vehicle_id).drop(faults.region)",
        "with itself, by aliases": (
            'faults.alias("a").join(faults.alias("b"), F.col("a.fault_id") == F.col("b.vehicle_id"), "left")'
            '.select("a.vehicle_id", "b.fault_id")'
        ),
        "by name, after a filter through the frame": (
            'vehicles.join(faults.where(faults.fault_id > 1).alias("f"), ["region", "vehicle_id"], "left")'
            '.select("region", "depot", faults.fault_id)'
        ),
        "of DynamicFrames made DataFrames": (
            'DynamicFrame.fromDF(vehicles, glue).toDF().alias("v").join(DynamicFrame.fromDF(faults, glue).toDF()'
            '.alias("f"), F.col("v.vehicle_id") == F.col("f.vehicle_id"), "left")'
        ),
        "in a module": 'helpers.Linker().link(vehicles, faults, "vehicle_id")',
    }
    declined = {
        "a sampled left side": f'vehicles.sample(0.5).join(faults, {on}, "left")',
        "a DynamicFrame's own join": (
            'DynamicFrame.fromDF(vehicles, glue).join(["vehicle_id"], ["vehicle_id"], DynamicFrame.fromDF(faults, glue))'
            ".toDF()"
        ),
    }
    start = (
        "import helpers; from awsglue.context import GlueContext; from awsglue.dynamicframe import DynamicFrame; "
        "glue = GlueContext(spark.sparkContext); "
        'totals = faults.groupBy(F.col("vehicle_id").alias("vehicle")).count(); reports = '
    )
    module = f"""{MODULE}class Linker:
    def link(self, parents, children, key):
        return parents.join(children, parents[key] == children[key], "left").drop(children[key])
"""
    return [
        Variant(name, edited(python_join(join), {"reports = ": start}) + module, name in declined)
        for name, join in (patched | declined).items()
    ]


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
    if case is SALT_UNMATCHED:
        spoil = {r"return joined\.union.*": "return joined"}
        return [own, *as_teams_write(), Variant("spoilt: without the unmatched rows", case.script, spoil=spoil)]
    if case is MODULE_KEYS:
        sorted_first = edited(case.script, {"publish(export,": 'publish(export.orderBy("member_id"),'})
        return [own, Variant("of sorted rows", sorted_first, True)]
    if case is DYNAMIC:
        forms = [
            "rows.repartition(1)",
            "rows.coalesce(num_partitions=1)",
            "Coalesce.apply(rows, 1, True)",
            "DynamicFrame.fromDF(rows.toDF().repartition(2), glue)",
        ]
        return [own, *(case.variant(form, {TO_ONE: form}) for form in forms)]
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
