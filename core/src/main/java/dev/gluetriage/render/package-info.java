/** The {@code Alert}, and the words, links and layouts that its formats share. */
package dev.gluetriage.render;
