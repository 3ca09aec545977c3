package dev.gluetriage.infra;

import software.amazon.awscdk.services.dynamodb.Table;
import software.amazon.awscdk.services.lambda.Function;
import software.amazon.awscdk.services.sqs.Queue;

/** The function that answers events, and what other parts of the stack need of it. */
record Responder(Function function, Table table, Queue retries, GlueTriageProps props) {}
