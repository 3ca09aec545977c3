package dev.gluetriage.fleet;

import dev.gluetriage.incident.JobId;
import java.util.List;
import java.util.Map;

/**
 * What a job has used and cost on each day of the last 13 weeks.
 *
 * @param tags those that a route asks for
 * @param days oldest first
 */
public record JobUsage(JobId job, Map<String, String> tags, List<Day> days) {}
