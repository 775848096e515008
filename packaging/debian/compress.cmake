# Run by CPack on the staged files. Debian wants these compressed at the highest level and with no timestamp.
file(GLOB_RECURSE files ${CPACK_TEMPORARY_DIRECTORY}/*.[1-9] ${CPACK_TEMPORARY_DIRECTORY}/*/changelog
    ${CPACK_TEMPORARY_DIRECTORY}/*/NEWS)
execute_process(COMMAND gzip -9n ${files} COMMAND_ERROR_IS_FATAL ANY)
