# Debian requires a changelog in its own format in every package.
set(changelog "${CPACK_TEMPORARY_DIRECTORY}/usr/share/doc/skillwright/changelog.gz")
execute_process(COMMAND gzip --best --no-name INPUT_FILE "${CPACK_SKILLWRIGHT_CHANGELOG}" OUTPUT_FILE "${changelog}"
                COMMAND_ERROR_IS_FATAL ANY)
file(CHMOD "${changelog}" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
