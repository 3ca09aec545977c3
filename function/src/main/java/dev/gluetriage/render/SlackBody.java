package dev.gluetriage.render;

import com.fasterxml.jackson.databind.node.ObjectNode;

/** A message as two request bodies: with blocks, and without, for when Slack refuses them. */
public record SlackBody(ObjectNode blocks, ObjectNode text) {}
