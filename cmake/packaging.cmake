# `cmake --install`, and what `cpack` makes: the Gomocup entry for Windows, or else a .deb.
set(CPACK_PACKAGE_NAME pentad)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

if(WIN32)
  # Gomocup's judge looks only at the top level, and tells a 64-bit program by its name.
  set_target_properties(pbrain-pentad PROPERTIES OUTPUT_NAME pbrain-pentad64)
  install(TARGETS pbrain-pentad pentad DESTINATION .)
  install(FILES docs/windows-readme.txt DESTINATION . RENAME README.txt)
  install(FILES docs/pentad.ini DESTINATION .)
  set(CPACK_GENERATOR ZIP)
  set(CPACK_PACKAGE_FILE_NAME pentad-windows)
  set(CPACK_INCLUDE_TOPLEVEL_DIRECTORY OFF)
else()
  include(GNUInstallDirs)
  install(TARGETS pbrain-pentad pentad)
  install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/pentad
          FILES_MATCHING PATTERN *.md PATTERN *.png PATTERN openings EXCLUDE)
  set(CPACK_GENERATOR DEB)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The Pentad authors")
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_PACKAGE_DESCRIPTION
      "pbrain-pentad speaks the Gomocup protocol. pentad plays, referees and trains.")
endif()

include(CPack)
