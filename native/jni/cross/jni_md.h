/* What jni.h leaves to the platform, for cross builds: a JDK has this file only for its own system. All are 64-bit. */
#ifndef BRIDGE_JNI_MD_H
#define BRIDGE_JNI_MD_H

#include <stdint.h>

#ifdef _WIN32
#define JNIEXPORT __declspec(dllexport)
#else
#define JNIEXPORT __attribute__((visibility("default")))
#endif
#define JNIIMPORT
#define JNICALL

typedef int8_t jbyte;
typedef int32_t jint;
typedef int64_t jlong;

#endif
