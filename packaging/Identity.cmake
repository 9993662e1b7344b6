# How the project names itself in packages, menus and file properties.
set(SKILLWRIGHT_SUMMARY "Write, try and install skills for AI agents")
set(SKILLWRIGHT_DESCRIPTION "\
Skillwright is an editor and inspector for agent skills, the SKILL.md files
that give an AI agent its instructions. You write a skill in a form, type a
message, and see what the agent would be sent and why.")
set(SKILLWRIGHT_DEVELOPER "Skillwright developers")
set(SKILLWRIGHT_MIME_TYPE application/x-agent-skill)

# The formats insist on these. The project has no domain, so they use one that is reserved never to exist.
set(SKILLWRIGHT_ID invalid.skillwright.Skillwright)
set(SKILLWRIGHT_HOMEPAGE https://skillwright.invalid/)
set(SKILLWRIGHT_MAINTAINER "${SKILLWRIGHT_DEVELOPER} <developers@skillwright.invalid>")

file(READ "${PROJECT_SOURCE_DIR}/LICENSE" SKILLWRIGHT_LICENCE)
string(REGEX MATCH "Copyright[^\n]*" SKILLWRIGHT_COPYRIGHT "${SKILLWRIGHT_LICENCE}")
