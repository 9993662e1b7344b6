# What makes Skillwright known to a Linux desktop and its shells.
set(here "${CMAKE_CURRENT_LIST_DIR}")
set(made "${PROJECT_BINARY_DIR}/packaging")
set(share "${CMAKE_INSTALL_DATAROOTDIR}")

function(install_filled_in template name folder)
    configure_file("${here}/${template}" "${made}/${name}" @ONLY)
    install(FILES "${made}/${name}" DESTINATION "${share}/${folder}")
endfunction()

install_filled_in(skillwright.desktop.in skillwright.desktop applications)
install_filled_in(metainfo.xml.in ${SKILLWRIGHT_ID}.metainfo.xml metainfo)
install_filled_in(mime.xml.in skillwright.xml mime/packages)
install(FILES resources/icons/skillwright.svg DESTINATION "${share}/icons/hicolor/scalable/apps")

install(FILES "${here}/completion/skillwright.bash" DESTINATION "${share}/bash-completion/completions" RENAME skillwright)
install(FILES "${here}/completion/skillwright.bash" DESTINATION "${share}/bash-completion/completions" RENAME skillwright-cli)
install(FILES "${here}/completion/skillwright.zsh" DESTINATION "${share}/zsh/vendor-completions" RENAME _skillwright)

# The pages come from running the programs, which an ordinary build has no need to do.
foreach(program skillwright skillwright-cli)
    configure_file("${here}/manual/${program}.1.in" "${made}/${program}.1.in" @ONLY)
    install(CODE "execute_process(
        COMMAND \"${here}/manual/fill-in.sh\" \"$<TARGET_FILE:${program}>\" \"${made}/${program}.1.in\"
        COMMAND gzip --best --no-name
        OUTPUT_FILE \"${made}/${program}.1.gz\" COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES "${made}/${program}.1.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
endforeach()
