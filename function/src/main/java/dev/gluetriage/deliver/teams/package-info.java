/** Microsoft Teams: its cards and its webhook. */
package dev.gluetriage.deliver.teams;
