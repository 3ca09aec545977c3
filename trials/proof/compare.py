"""Run pairs of scripts on small inputs in one session, and write how their outputs differ. trials/prove submits it."""

from __future__ import annotations

import functools
import json
import shutil
import sys
from collections import Counter
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from types import ModuleType
from unittest.mock import patch

from cases import LAKE, MODULE
from py4j.protocol import Py4JJavaError
from pyspark.sql import DataFrame, DataFrameReader, DataFrameWriter, SparkSession
from pyspark.sql.types import StructType

PLAN = Path(sys.argv[1])
MIXED = [None, None, 1, 2, 2, 3, 4]
# The keys of a job's first table, and of its second. A job with one table takes the longer.
INPUTS = {
    "nulls and duplicates": ([0, 0, *MIXED, -7], [0] * 70 + [None] * 40 + [*MIXED, 2**40]),
    "five hot rows": ([0, 1, 2], [0] * 5 + [1, 3]),
    "no hot key": (list(range(12)), list(range(6, 20))),
    "no input": ([], []),
    "first table empty": ([], MIXED),
    "second table empty": (MIXED, []),
}
VALUES = {
    "bigint": lambda n: n + 1,
    "double": lambda n: [2.5, 1.0, 0.25, -0.0, 8.0][n % 5],
    "string": lambda n: ["north", "süd"][n % 2],
    "binary": lambda n: bytes([255, 0, n]),
    "date": lambda n: date(2026, 1, 1 + n % 28),
    "timestamp": lambda n: datetime(2026, 1, 1, 0, 0, 0, n),
    "map<string,int>": lambda n: {"a": n, "b": None},
    "map<int,binary>": lambda n: {n: b"\xfe"},
    "array<struct<n:int>>": lambda n: [(n,), None],
}

spark = (
    SparkSession.builder.config("spark.sql.shuffle.partitions", "3")
    .config("spark.sql.autoBroadcastJoinThreshold", "-1")
    .config("spark.sql.codegen.wholeStage", "false")
    .getOrCreate()
)
read_parquet = functools.cache(spark.read.parquet)
Output = tuple[list[tuple[str, str]], Counter[str]]


def rows_of(keys: list[int | None], schema: StructType) -> list[tuple[object, ...]]:
    """Every column has nulls, and the last rows come twice. As text, a key has two spellings."""
    key_type, *others = (field.dataType.simpleString() for field in schema)
    rows = [
        (
            "0" * (n % 2) + str(key) if key_type == "string" and key is not None else key,
            *(None if (n + column) % 7 == 5 else VALUES[kind](n) for column, kind in enumerate(others)),
        )
        for n, key in enumerate(keys)
    ]
    return rows + rows[-5:] * (None in keys)


def write_derby(frame: DataFrame, database: Path, table: str) -> None:
    frame.write.jdbc(f"jdbc:derby:{database};create=true", table)
    with suppress(Py4JJavaError):  # Derby reports a clean shutdown by throwing.
        spark._jvm.java.sql.DriverManager.getConnection(f"jdbc:derby:{database};shutdown=true")
    shutil.make_archive(str(database), "zip", database.parent, database.name)


@functools.cache
def lake_of(tables: tuple[tuple[str, str], ...], name: str) -> Path:
    lake = PLAN.parent / f"lake-{lake_of.cache_info().currsize}"
    sides = INPUTS[name] if len(tables) > 1 else INPUTS[name][1:]
    for (path, columns), keys in zip(tables, sides, strict=True):
        schema = spark.createDataFrame([], columns).schema
        frame = spark.createDataFrame(rows_of(keys, schema), schema)
        database, _, table = path.partition("#")
        if table:
            write_derby(frame.coalesce(1), lake / database, table)
        else:
            frame.write.parquet(str(lake / path))
    return lake


def collected(frame: DataFrame) -> Output:
    return frame.dtypes, Counter(repr(tuple(row)) for row in frame.collect())


def run_python(script: str, lake: Path) -> dict[str, Output]:
    """Collect what the script would write. Only one that picks up its file really writes."""
    outputs = {}
    write = DataFrameWriter.parquet

    def intercept(writer: DataFrameWriter, path: str) -> None:
        outputs[Path(path).name] = collected(writer._df)
        if "part-" in script:
            write(writer, path)

    def read(_: DataFrameReader, path: str) -> DataFrame:
        return spark.range(0) if Path(path).name in outputs else read_parquet(path)

    own, _, module = script.replace(LAKE, str(lake)).partition(MODULE)
    helpers = sys.modules["helpers"] = ModuleType("helpers")
    with (
        patch.object(DataFrameWriter, "parquet", intercept),
        patch.object(DataFrameWriter, "save", lambda writer, path, **_: intercept(writer, path)),
        patch.object(DataFrameReader, "parquet", read),
        patch.object(SparkSession, "stop"),
    ):
        exec(module, vars(helpers))
        exec(own, {"__name__": "__main__"})
    spark.catalog.clearCache()
    return outputs


@functools.cache
def run(script: str, lake: Path) -> dict[str, Output]:
    """A script is Python's text, or the name of a compiled Scala object."""
    if not script.isidentifier():
        return run_python(script, lake)
    frames = (read_parquet(str(lake / "fleet" / name))._jdf for name in ("vehicles", "faults"))
    return {"reports": collected(DataFrame(getattr(spark._jvm, script).reports(*frames), spark))}


def difference(original: dict[str, Output], patched: dict[str, Output]) -> str | None:
    if original.keys() != patched.keys():
        return f"outputs {list(original)} became {list(patched)}"
    for name, (columns, rows) in original.items():
        new_columns, new_rows = patched[name]
        if columns != new_columns:
            return f"columns {columns} became {new_columns}"
        if rows != new_rows:
            return f"{(rows - new_rows).total()} rows lost and {(new_rows - rows).total()} added"
    return None


def compare(pair: dict) -> dict[str, object]:
    tables = tuple(pair["tables"].items())
    inputs = [name for name in INPUTS if len(tables) > 1 or "table" not in name]
    rows, differences, errors = 0, [], []
    for name in inputs:
        lake = lake_of(tables, name)
        side = "original"
        try:
            original = run(pair["original"], lake)
            side = "patched"
            found = difference(original, run(pair["patched"], lake))
        except Exception as error:
            errors.append(f"{name}, {side}: {type(error).__name__}: {' '.join(str(error).split())[:300]}")
            break
        rows += sum(output.total() for _, output in original.values())
        differences += [f"{name}: {found}"] if found else []
    return {"inputs": len(inputs), "rows": rows, "differences": differences, "errors": errors}


with open(PLAN.parent / "results.jsonl", "w", encoding="utf-8") as results:
    for each in json.loads(PLAN.read_text(encoding="utf-8")):
        print(json.dumps(compare(each)), file=results, flush=True)
