# javac writes every JNI header anew, which would relink the library after each change to the Java.
# Run with cmake -P, given FROM and TO. A header in TO, and TO.stamp, are touched only if the text has changed.
file(GLOB headers RELATIVE ${FROM} ${FROM}/*.h)
foreach(header IN LISTS headers)
    configure_file(${FROM}/${header} ${TO}/${header} COPYONLY)
    file(SHA1 ${TO}/${header} hash)
    string(APPEND hashes ${hash})
endforeach()
file(CONFIGURE OUTPUT ${TO}.stamp CONTENT ${hashes})
