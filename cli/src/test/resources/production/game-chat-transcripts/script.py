"""Builds the chat transcripts that the moderation queue reads."""
import sys

from awsglue.context import GlueContext
from awsglue.job import Job
from awsglue.utils import getResolvedOptions
from pyspark.context import SparkContext

args = getResolvedOptions(sys.argv, ["JOB_NAME", "source", "target", "since"])
glueContext = GlueContext(SparkContext.getOrCreate())
spark = glueContext.spark_session
logger = glueContext.get_logger()
job = Job(glueContext)
job.init(args["JOB_NAME"], args)

CHANNEL_MIX_SQL = """
    SELECT channel_kind, count(*) AS channels
    FROM channels
    GROUP BY channel_kind
"""

TRANSCRIPTS_SQL = f"""
    WITH ranked_players AS (
        SELECT player_id, handle, is_staff,
               row_number() OVER (PARTITION BY player_id ORDER BY revision DESC) AS rn
        FROM player_history
    ),
    lines AS (
        SELECT m.channel_id, m.message_id, m.sent_at, p.handle, m.body
        FROM chat_messages m
        JOIN ranked_players p ON p.player_id = m.player_id AND p.rn = 1
        WHERE m.sent_at >= '{args["since"]}' AND NOT p.is_staff
    ),
    transcripts AS (
        SELECT channel_id,
               count(*) AS line_count,
               sort_array(collect_list(struct(sent_at, message_id, handle, body))) AS transcript
        FROM lines
        GROUP BY channel_id
    )
    SELECT t.channel_id, c.channel_kind, t.line_count, t.transcript
    FROM transcripts t
    LEFT JOIN channels c ON c.channel_id = t.channel_id
"""


def register(*tables):
    for table in tables:
        spark.read.parquet(f"{args['source']}/{table}").createOrReplaceTempView(table)


def materialise(name, query):
    logger.info(f"materialising {name}")
    try:
        spark.sql(query).write.mode("overwrite").parquet(f"{args['target']}/{name}")
    except Exception as error:
        logger.error(f"{name} could not be built: {type(error).__name__}")
        raise


register("chat_messages", "player_history", "channels")
materialise("chat_channel_mix", CHANNEL_MIX_SQL)
materialise("chat_transcripts", TRANSCRIPTS_SQL)
job.commit()
