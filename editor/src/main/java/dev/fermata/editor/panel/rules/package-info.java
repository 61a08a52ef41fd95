/** The editor of rule layers: their values, their rules, and the wizard for walls. */
@NullMarked
package dev.fermata.editor.panel.rules;

import org.jspecify.annotations.NullMarked;
